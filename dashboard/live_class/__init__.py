"""A class on the page: what is on every page for its students and its teacher, and what /join,
/class and /projector share. The rules and the storage are in dashboard/classroom.
"""
