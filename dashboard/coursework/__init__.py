"""Challenges, worksheets and hand-ins, and the facts of a page that they are checked against."""
