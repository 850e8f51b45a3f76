"""The panels of /mark."""
