"""Marking, in three steps. Only the second knows what kind of assignment was set.

1. `submissions/`: files become entries, each with a student, a time and a link.
2. `marks.py` marks a playground link, and `ranking.py` gives it a score and a rank. For a lesson
   or a worksheet, `lesson_marks.py` and `lesson_ranking.py` do the same with its answers.
3. `grades/`: scores become points, which the teacher can change, a CSV and a gradebook.

What the files do not settle is put to the teacher: see `questions.py`.
"""
