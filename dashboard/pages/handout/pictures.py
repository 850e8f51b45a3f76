"""A still picture of each step, as it is when the student comes to it."""

from collections.abc import Iterator

from dash.development.base_component import Component

from dashboard.catalog import page_of
from dashboard.course.facts import training_seconds, trains
from dashboard.course.pictures import small_pictures
from dashboard.course.receipts import picture_link
from dashboard.lesson_format.lesson import Lesson
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings.presets import open_link, step_of
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import EPOCH
from dashboard.trainer.components import Thumbnail
from dashboard.ui.components import Html
from dashboard.ui.markup import box

MOST_PICTURES = 12
LONGEST_TRAINING = 3  # estimated seconds, for all of them


def _picture(values: Values) -> Component | None:
    page = page_of(values.form)
    if page.drawing:
        drawn = page.drawing(values)
        return Html(html=drawn, className=f"printed-picture page-{page.name}") if drawn else None
    shown = step_of(values).show if "step" in values.texts else None
    if not trains(values) or (shown is not None and "prediction" not in shown):
        return None
    (model,) = small_pictures([picture_link(values)])
    return box("printed-picture square", Thumbnail(models=[model], kind="field")) if model else None


def step_pictures(form: Form, lesson: Lesson) -> Iterator[tuple[int, Component]]:
    """By the step's position, or 0 with no steps. One that is the same as the last is left out."""
    links = {at: f"?step={step.id}" for at, step in enumerate(lesson.steps, 1)} or {0: ""}
    seconds_left, seen = float(LONGEST_TRAINING), list[str]()
    for position, link in links.items():
        values = open_link(form, link)
        seconds = training_seconds(values, int(values[EPOCH])) if trains(values) else 0
        is_wanted = lesson.is_worksheet or position <= lesson.core_length
        if not is_wanted or seconds > seconds_left or len(seen) == MOST_PICTURES:
            continue
        seconds_left -= seconds
        if (picture := _picture(values)) is not None and repr(picture) not in seen:
            seen.append(repr(picture))
            yield position, picture
        WORK_QUEUE.give_way()
