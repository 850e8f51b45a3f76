"""The plan: a week for each part of the course, with its lessons and its ready worksheet."""

import math
import re
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from dashboard.catalog import lessons_in
from dashboard.course.handouts import handout_link
from dashboard.course.starting_texts import starting_text
from dashboard.course.worksheets import sheet_links, worksheet_form
from dashboard.lesson_format.blocks import PARTS
from dashboard.lesson_format.lesson import Lesson
from dashboard.pages.teachers.notes import notes_on

# By week: the class in which its worksheet is done, its minutes, and what may follow it.
WORKSHEETS = {
    1: (3, 20, "Set assignment 4, below: solve XOR by typing weights."),
    2: (6, 25, ""),
    3: (9, 20, "Hold the contest of assignment 10, with all boundaries on the projector."),
    4: (12, 20, ""),
}
ASSIGNMENT = re.compile(r"^## (\d+)\. (.*?)\n(.*?)```\n(\S+)\n```", re.MULTILINE | re.DOTALL)


class Work(NamedTuple):
    """A lesson or a worksheet."""

    title: str
    minutes: int
    class_number: float
    afterwards: str
    to_prepare: str  # its notes, or the worksheet in the editor
    to_open: str  # as a student does
    to_set: str
    to_present: str
    handout: str
    key: str


class Assignment(NamedTuple):
    number: int
    title: str
    note: str
    link: str


def lesson_work(lesson: Lesson) -> Work:
    path, notes = lesson.path, notes_on(lesson.path)
    return Work(
        lesson.front.title,
        lesson.front.minutes,
        notes.class_number or math.inf,
        notes.afterwards,
        to_prepare=f"/teachers?lesson={path[1:]}",
        to_open=path,
        to_set=path,
        to_present=f"{path}?present=1",
        handout=handout_link(path),
        key=handout_link(path, is_key=True),
    )


def _worksheet_work(week: int) -> Work:
    text = starting_text(f"week{week}")
    (student, teacher), lesson = sheet_links(text), worksheet_form(text).lesson
    assert lesson
    class_number, minutes, afterwards = WORKSHEETS[week]
    return Work(
        f"The week {week} worksheet",
        minutes,
        class_number,
        afterwards,
        to_prepare=f"/write?start=week{week}",
        to_open=student,
        to_set=teacher,
        to_present=teacher.replace("#", "&present=1#"),
        handout=handout_link(student),
        key=handout_link(teacher, is_key=True),
    )


@cache
def weeks() -> dict[str, list[list[Work]]]:
    """By each week's title, the work of each of its classes."""
    found = {}
    for week, (part, title) in enumerate(PARTS.items(), 1):
        work = [*map(lesson_work, lessons_in(part))]
        work += [_worksheet_work(week)] if week in WORKSHEETS else []
        work.sort(key=lambda each: each.class_number)
        classes = groupby(work, key=lambda each: each.class_number)
        found[f"Week {week}: {title}"] = [list(together) for _, together in classes]
    return found


@cache
def assignments() -> list[Assignment]:
    text = Path(__file__).with_name("assignments.md").read_text("utf-8")
    return [
        Assignment(int(number), title, note.strip(), link)
        for number, title, note, link in ASSIGNMENT.findall(text)
    ]
