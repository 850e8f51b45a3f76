"""A student's row in the tables of marks. /mark and a class each give it their own boxes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Asked
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.grades.points import MAX_COMMENT, GradePoints
from dashboard.marking.lesson_marks import SOLVED
from dashboard.marking.lesson_ranking import Paper, is_marked_by_hand
from dashboard.ui.templates import macros

TABLES = macros("mark_tables/tables.jinja")
BY_STUDENT, WRITTEN, BY_QUESTION = PARTS = "By student", "Written answers", "By question"
NOT_MET_AGAIN = "Its goal is not met when it is worked out again."
MOST_CELLS = 6000  # in one table of marks. Further rows are folded away.
Attributes = Mapping[str, Any]  # of an HTML element


class Row(ABC):
    """`key` is what a press on it gives as its `data-pick`, before any question's id."""

    longest_comment = MAX_COMMENT
    comment = ""
    is_returned = False

    def __init__(self, key: object, paper: Paper, words: Mapping[str, str]) -> None:
        self.key, self.words = key, words  # the cells that are not questions, by heading
        _, self.grade, self.outcomes = paper
        self.paper, self.name = paper, self.grade.name

    @property
    def name_html(self) -> str:
        return str(TABLES.name(self.name))

    @abstractmethod
    def points_box(self, block: Asked | None = None) -> Attributes:
        """For one written answer, or for the total."""

    @abstractmethod
    def comment_box(self) -> Attributes: ...

    def beside_answer(self, block: Asked) -> str:
        """HTML for the end of a written answer's row."""
        return ""

    def answer(self, block: Asked, at: int, solutions: Mapping[int, str]) -> str:
        """The last. The CSV has a challenge's settings as a link does, and this has their names."""
        last = self.outcomes[at].last if self.outcomes else ""
        if block.id not in solutions or not last.startswith(SOLVED):
            return last
        return f"Solved. {solutions[block.id]}" if self.outcomes[at].last_right else NOT_MET_AGAIN

    def about_answer(self, block: Asked, at: int) -> str:
        """Words for under an answer, in the student's work."""
        if not (self.outcomes and self.outcomes[at].last):
            return "No answer"
        first, last = self.outcomes[at][:2]
        return f"At first: {first}" if first != last and not is_marked_by_hand(block) else ""


def questions_of(lesson: Lesson | None) -> list[Asked]:
    return lesson.every(Asked) if lesson else []


def by_student(rows: Sequence[Row], lesson: Lesson | None, full: GradePoints | None) -> str:
    blocks = questions_of(lesson)
    return str(TABLES.by_student(rows, blocks, full, MOST_CELLS // max(len(blocks), 10)))


def written_answers(rows: Sequence[Row], lesson: Lesson | None) -> dict[int, str]:
    """A section for each question that the teacher marks, by its number."""
    phrase = Prose(lesson).phrase_html
    return {
        number: str(TABLES.written(rows, block, number, phrase))
        for number, block in enumerate(questions_of(lesson), 1)
        if is_marked_by_hand(block)
    }


def students_work(
    row: Row,
    lesson: Lesson | None,
    full: GradePoints | None,
    picked: Sequence[int],
    solutions: Mapping[int, str],
) -> str:
    """`picked` are the ids of the questions whose cell was pressed."""
    blocks, phrase = questions_of(lesson), Prose(lesson).phrase_html
    return str(TABLES.work(row, blocks, full, picked, solutions, phrase, is_marked_by_hand))


def part_labels(rows: Sequence[Row]) -> dict[str, str]:
    """The tabs' names, with how many written answers are waiting."""
    counting = (row for row in rows if row.grade.counts)
    unread = sum(outcome.points is None for row in counting for outcome in row.outcomes)
    to_mark = {WRITTEN: f"{WRITTEN} ({unread} to mark)"} if unread else {}
    return {part: part for part in PARTS} | to_mark
