"""The stage: the pictures, numbers and controls beside a lesson's text.

Every lesson fills the same four places, which css/stage.css lays out for each screen.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dash.development.base_component import Component

from dashboard.course.tour import at_steps
from dashboard.lesson_format.blocks import Step
from dashboard.ui.components import Children
from dashboard.ui.controls import Controls
from dashboard.ui.markup import conditional


class Stage(NamedTuple):
    pictures: Sequence[Children] = ()  # slots. The first on show is the large one.
    numbers: Sequence[Children] = ()
    controls: Sequence[Children] = ()
    more: Sequence[Children] = ()  # such as a table


def slot(name: str, *children: Children, **visibility: Any) -> Component:
    """The room for one picture."""
    return conditional(f"slot slot-{name}", *children, **visibility)


def where_shown(controls: Controls, *names: str, mark: str | None = None) -> dict[str, Any]:
    """The id and `hidden` of a part that steps ask for by any of these names, in their `show`.

    A step with no `show` has every part, but for those that need a `mark`.
    """
    lesson = controls.lesson
    if not lesson.steps:
        return {"hidden": mark is not None}

    def has_it(step: Step) -> bool:
        if mark in step.marks:
            return True
        return mark is None if step.show is None else not set(names).isdisjoint(step.show)

    first = lesson.front.unlock.get(names[0], 1)
    found = [at for at, step in enumerate(lesson.steps, 1) if at >= first and has_it(step)]
    return at_steps(controls, " ".join(names), found)


def optional(controls: Controls, name: str, *children: Children, **more: Any) -> Component:
    """Children that are there only at the steps that need them. `more` is for `where_shown`."""
    return conditional("conditional", *children, **where_shown(controls, name, **more))
