"""One file for each change to the tables. Never edit one that has been released."""
