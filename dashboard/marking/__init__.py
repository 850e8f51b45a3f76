"""A class's list of links becomes a ranked table."""
