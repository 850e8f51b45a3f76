"""A user's table, from the bytes of its file to points that a network can learn from."""
