"""Settings in, engine results out, in pieces of bounded cost."""
