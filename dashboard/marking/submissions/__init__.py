"""Files become entries: who handed in which link, and when. Start with `files.py`."""
