"""The parts that pages share, each with its callbacks."""
