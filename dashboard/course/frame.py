"""The frame of every lesson: its text on one side, and its picture and controls beside it."""

from collections.abc import Sequence
from typing import Any

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import course, page_of
from dashboard.course.answers_dialog import hand_in_answers
from dashboard.course.challenge_card import challenge_parts
from dashboard.course.components import Place
from dashboard.course.facts import trains
from dashboard.course.guide import Exhibits, Guide
from dashboard.course.places import place_name
from dashboard.course.questions import check_numbers
from dashboard.course.student_work import unsaved_note, work_parts
from dashboard.course.tour import at_steps, position_holder
from dashboard.course.worksheet_banner import worksheet_banner
from dashboard.lesson_format.blocks import Asked, Challenge, Step
from dashboard.lesson_format.lesson import direction_of
from dashboard.trainer.player import player_id
from dashboard.ui.components import Children
from dashboard.ui.controls import Controls
from dashboard.ui.markup import aria, box
from dashboard.ui.presenting import present_button


def _neighbour(path: str, by: int, words: str) -> Component | None:
    lessons = list(course().values())
    place = list(course()).index(path) + by
    if not 0 <= place < len(lessons):
        return None
    other = lessons[place]
    name = other.front.title if by > 0 else other.front.menu
    return html.P([words, dcc.Link(name, href=get_relative_path(other.path))])


def _head(controls: Controls, **language: Any) -> Component:
    lesson = controls.lesson
    if lesson.is_worksheet:
        source = worksheet_banner(lesson)
    else:
        source = _neighbour(lesson.path, -1, "After: ") or html.P("The first lesson")
    handing = hand_in_answers() if lesson.every(Asked) else ()
    row = box("head-row", source, *handing, present_button(controls))
    return html.Header([html.H1(lesson.front.title), row], className="lesson-head", **language)


def _answering_parts(controls: Controls) -> list[Component]:
    return [*work_parts(controls), check_numbers.gate(), unsaved_note()]


def _place(controls: Controls) -> Component:
    ids, values = controls.ids, controls.values
    return Place(
        name=place_name(values),
        player=player_id(ids) if trains(values) else None,
        settings=ids.state if page_of(values.form).picture else None,
    )


def lesson_frame(
    controls: Controls,
    layout: str,
    stage: Sequence[Children],
    plays: bool = False,
    holds_step: bool = False,
    exhibits: Exhibits | None = None,
) -> Component:
    """`layout` names the stage's grid in the stylesheet.

    If the stage `plays`, an experiment's outcome is told once the form's "reached" Store holds
    the number of its action. If it `holds_step`, it has the control for the tour's position.
    `exhibits` are the page's own, which the text can place by name.
    """
    ids, lesson = controls.ids, controls.lesson
    text = Guide(controls, lesson, exhibits or {}).children()
    language: dict[str, Any] = {"dir": direction_of(lesson), "lang": lesson.front.language or "en"}
    onward = None if lesson.is_worksheet else _neighbour(lesson.path, 1, "Up next: ")
    steps = len(lesson.every(Step))
    at_end = at_steps(controls, "onward", [steps]) if steps else {}
    end = html.Nav(onward, className="onward", **aria(label="Course"), **at_end) if onward else None
    return box(
        f"lesson lesson-{layout}" + (" guided" if lesson.every(Step) else ""),
        _head(controls, **language),
        _place(controls),
        html.Div(id=ids.part("marks"), hidden=True),  # its classes mark parts of the stage
        box(f"stage stage-{layout}", *stage),
        html.Article([*text, end], className="guide", **language),
        *(_answering_parts(controls) if lesson.every(Asked) else ()),
        *(challenge_parts(controls) if lesson.every(Challenge) else ()),
        dcc.Store(id=ids.part("reached"), data=None if plays else "always"),
        box("d-none", position_holder(controls)) if lesson.every(Step) and not holds_step else None,
    )
