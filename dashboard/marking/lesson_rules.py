"""Whether what was set is a lesson or a worksheet, and its rules in words."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from dashboard.catalog import course, forms
from dashboard.course.hand_ins import hand_in_of
from dashboard.course.starting_texts import ready_links
from dashboard.course.worksheets import form_of_link
from dashboard.errors import RefusedError
from dashboard.formats import figure
from dashboard.lesson_format.answer_key import has_key
from dashboard.lesson_format.blocks import Asked, Number, Question
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.lesson_ranking import total_points
from dashboard.marking.submissions.entries import Entry
from dashboard.replay import form_of
from dashboard.settings import links
from dashboard.settings.setting import Form
from dashboard.settings.worksheets import ANSWERS_PATH, SHEET_PATH

NEEDS_KEY = "This is the student's link, which has no answer key. Give the teacher's link."
NEEDS_SHEET = "These are answers to a worksheet. Give its teacher's link as the assignment."
NO_SUCH_LESSON = "These are answers to a lesson that this Foldlab does not have."
POINTS_RULE = (
    "Each student gets their score's share of the full points. "
    "Without a submission, or while a written answer waits for its points, they stay blank."
)


class UnknownWorksheetError(RefusedError):
    def __init__(self, name: str) -> None:
        super().__init__(NEEDS_SHEET)
        self.name = name  # as its answers give it


def lesson_that_was_set(link: str, entries: Sequence[Entry]) -> str:
    """The link by which to mark answers, or "" if the list is of playground results.

    A lesson that trains can be set as either, so the list decides. It also names one of our own
    lessons or ready worksheets, if no assignment is given.
    """
    path = links.path_of(link)
    answers = [entry.link for entry in entries if links.path_of(entry.link) == ANSWERS_PATH]
    is_most = 2 * len(answers) > sum(bool(entry.link) for entry in entries)
    if path == SHEET_PATH:
        return link
    if link.strip():
        is_lesson = path in course() and bool(course()[path].every(Asked))
        return path if is_lesson and (is_most or not form_of(link)) else ""
    named: Counter[str] = Counter()
    for each in answers[:20] if is_most else ():
        with suppress(RefusedError):
            named[hand_in_of(each).of] += 1
    commonest = next(iter(named.most_common(1)), ("", 0))[0]
    if not commonest or commonest in course():
        return commonest
    if commonest.startswith("/"):
        raise RefusedError(NO_SUCH_LESSON)
    if commonest not in ready_links():
        raise UnknownWorksheetError(commonest)
    return ready_links()[commonest]


def form_to_mark(link: str) -> tuple[Form, Lesson]:
    path = links.path_of(link)
    form = form_of_link(link) if path == SHEET_PATH else forms().get(path)
    if not (form and form.lesson and form.lesson.every(Asked)):
        raise RefusedError("The assignment has no questions to mark.")
    needs_key = any(isinstance(block, Question | Number) for block in form.lesson.every(Asked))
    if needs_key and not has_key(form.lesson):
        raise RefusedError(NEEDS_KEY)
    return form, form.lesson


def lesson_rules(lesson: Lesson) -> str:
    count, total = len(lesson.every(Asked)), figure(total_points(lesson))
    return f"“{lesson.front.title}” has {count} questions and challenges, worth {total} in all."
