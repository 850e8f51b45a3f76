"""Commands that make the files which are stored in the repository."""
