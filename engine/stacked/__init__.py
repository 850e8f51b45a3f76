"""How can one step train many networks?

A class trains thirty small networks at once, and most of each step is numpy's price for a call.
These files do the work of `forward`, `backward` and `training` for all of them in the same calls.
They teach nothing new, and every number comes out the same.
"""
