"""A pad to write a digit on."""
