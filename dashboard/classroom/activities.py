"""What a teacher can set: a lesson or a worksheet, a playground assignment, or a trial."""

import threading
from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from cachetools import LRUCache, cached

from dashboard.caching import digest
from dashboard.catalog import forms
from dashboard.classroom.schema import Activity, Kind
from dashboard.classroom.together import checked_trial, run_for, trial_title
from dashboard.course.places import place_name
from dashboard.course.worksheets import form_of_link, sheet_links, text_in, tidy
from dashboard.dense.experiments import read_whole, runnable
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.lesson_format.blocks import Asked, Step
from dashboard.lesson_format.lesson import Lesson
from dashboard.lesson_format.source import SourceError
from dashboard.marking.lesson_rules import form_to_mark
from dashboard.marking.marks import assignment_of
from dashboard.replay import form_of
from dashboard.settings import links
from dashboard.settings.assignment import MAX_TITLE, TITLE, loss_goal_locks_output
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.history import from_the_start
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import EPOCH
from dashboard.settings.worksheets import SHEET_PATH
from dashboard.trials.settings import TRIALS, varied

MAX_ACTIVITIES = 100
CANNOT_BE_SET = (
    "That is not a link that can be set. Give one to a lesson, a worksheet, the playground or a "
    "trial."
)


class Content(NamedTuple):
    """An Activity's fields, as its link gives them."""

    kind: Kind
    name: str
    title: str
    link: str
    student_link: str


def _of_lesson(form: Form, link: str, student_link: str) -> Content:
    assert form.lesson
    if form.lesson.every(Asked):
        form_to_mark(link)  # it refuses a worksheet's link that has no key
    name = place_name(Values(form, {}))
    return Content("lesson", name, form.lesson.front.title, link, student_link)


def _of_worksheet(link: str) -> Content:
    form = form_of_link(link)
    try:
        both = sheet_links(tidy(text_in(dict(links.pairs_of(link)))))
    except SourceError as error:
        raise RefusedError(f"This worksheet has a mistake. {error}") from None
    return _of_lesson(form, both.teacher, both.student)


def numbered_titles(title: str) -> Iterator[str]:
    yield title
    yield from (f"{shorten(title, MAX_TITLE - 6)} ({number})" for number in count(2))


def _of_assignment(link: str) -> Iterator[Content]:
    """A link from Share is set as it is. Any other is set untrained."""
    values = assignment_of(link)
    assert values
    values = runnable(values).with_changes(embed="0", present="0", result="")
    if links.ASSIGNED not in dict(links.pairs_of(link)):
        values = values.with_changes(**from_the_start(values, int(values[EPOCH])))
    for title in numbered_titles(values[TITLE] or "Playground experiment"):
        titled = loss_goal_locks_output(values.with_changes(title=title))
        whole, for_students = (
            links.write(each, keep_points=True) for each in (titled, links.without_secret(titled))
        )
        yield Content("assignment", place_name(titled), title, whole, for_students)


def _of_trial(link: str) -> Iterator[Content]:
    """Each student has a link of their own: see `assignment_for`."""
    trial = checked_trial(read_whole(TRIALS, link))
    whole = links.write(trial, keep_points=True)
    for title in numbered_titles(trial_title(trial)):
        yield Content("together", place_name(run_for(whole, title, 0)), title, whole, "")


def read_content(link: str, set_before: Mapping[str, str]) -> Content:
    """`set_before` has the links of the class's activities by their names.

    The same link is the same activity, and so is a worksheet with the same questions. Another
    experiment with the same title gets a number after it.
    """
    path = links.path_of(link)
    if path == SHEET_PATH:
        return _of_worksheet(link)
    is_trial = path == TRIALS.path and bool(varied(links.read(TRIALS, link)))
    if is_trial or form_of(link) is PLAYGROUND:
        options = _of_trial(link) if is_trial else _of_assignment(link)
        return next(each for each in options if set_before.get(each.name, each.link) == each.link)
    if path in forms() and forms()[path].lesson:
        return _of_lesson(forms()[path], path, path)
    raise RefusedError(CANNOT_BE_SET)


def form_and_lesson(activity: Activity) -> tuple[Form, Lesson]:
    """For an activity of the kind "lesson"."""
    is_worksheet = links.path_of(activity.link) == SHEET_PATH
    form = form_of_link(activity.link) if is_worksheet else forms().get(activity.link)
    if not (form and form.lesson):
        raise RefusedError(f"This Foldlab no longer has the lesson “{activity.title}”.")
    return form, form.lesson.in_edition(activity.edition)


def lesson_of(activity: Activity) -> Lesson | None:
    return form_and_lesson(activity)[1] if activity.kind == "lesson" else None


def step_id(activity: Activity, position: int) -> int:
    """Of the step at this place in the tour, from 1, or of the last. With no steps it is 0."""
    steps = steps_of(activity)[:position]
    return steps[-1].id if steps else 0


def steps_of(activity: Activity) -> list[Step]:
    lesson = lesson_of(activity)
    return lesson.steps if lesson else []


@cached(LRUCache(32), key=digest, lock=threading.Lock())
def _assignment(link: str) -> Values:
    found = assignment_of(link)
    assert found
    return found


def assignment_for(activity: Activity, turn: int | None = None) -> Values:
    """What a student's network is marked against. In a trial, that depends on their `turn`."""
    if activity.kind == "together":
        return run_for(activity.link, activity.title, turn or 0)
    return _assignment(activity.link)


def at_step(link: str, step: int) -> str:
    """
    >>> at_step("/xor", 2), at_step("/sheet?worksheet=1#text=a", 3), at_step("/xor", 0)
    ('/xor?step=2', '/sheet?worksheet=1&step=3#text=a', '/xor')
    """
    address, mark, fragment = link.partition("#")
    query = f"{'&' if '?' in address else '?'}step={step}" if step else ""
    return address + query + mark + fragment
