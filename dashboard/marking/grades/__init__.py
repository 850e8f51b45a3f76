"""Scores become points, a table of marks and a filled gradebook. Start with `points.py`."""
