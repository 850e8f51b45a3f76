"""The frame of every lesson: its text on one side, and its stage beside it."""

from typing import Any

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import course, page_of
from dashboard.course.answers_dialog import hand_in_answers
from dashboard.course.challenge_card import challenge_parts
from dashboard.course.components import Place
from dashboard.course.facts import trains_dense
from dashboard.course.guide import Exhibits, Guide
from dashboard.course.picture_description import picture_description
from dashboard.course.places import place_name
from dashboard.course.questions import check_numbers
from dashboard.course.review import review_work
from dashboard.course.stage import Stage
from dashboard.course.steps_ahead import steps_ahead
from dashboard.course.student_work import own_work, unsaved_note, work_parts
from dashboard.course.tour import position_holder, tour_bar
from dashboard.course.worksheet_banner import worksheet_banner
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.lesson_format.lesson import Lesson, direction_of
from dashboard.trainer.player import player_id
from dashboard.ui.controls import Controls
from dashboard.ui.form import copy_link
from dashboard.ui.markup import aria, box, icon
from dashboard.ui.presenting import present_button


def _next_lesson(lesson: Lesson) -> Component | None:
    if lesson.is_worksheet:
        return None
    later = list(course().values())[list(course()).index(lesson.path) + 1 :]
    if not later:
        return None
    front, link = later[0].front, get_relative_path(later[0].path)
    words = "Next lesson" if front.part != "tools" else front.name
    label = [icon("arrow-right"), html.Span(words)]
    return dcc.Link(label, link, title=front.title, className="btn btn-primary")


def _head(controls: Controls, **language: Any) -> Component:
    lesson = controls.lesson
    handing = hand_in_answers() if lesson.every(Asked) else ()
    tools = box("head-row", *handing, copy_link(controls.ids), present_button(controls))
    banner = worksheet_banner(lesson) if lesson.is_worksheet else None
    title = html.H1(lesson.front.title)
    own = own_work(controls) if controls.values.form.own_keys else None
    return html.Header([title, tools, banner, own], className="lesson-head", **language)


def _answering_parts(controls: Controls) -> list[Component]:
    return [*work_parts(controls), check_numbers.gate(), review_work.gate(), unsaved_note()]


def _place(controls: Controls) -> Component:
    ids, values = controls.ids, controls.values
    return Place(
        name=place_name(values),
        player=player_id(ids) if trains_dense(values) else None,
        settings=ids.state if page_of(values.form).picture else None,
    )


def _stage(controls: Controls, stage: Stage) -> Component:
    parts = [box(f"stage-{name}", *children) for name, children in stage._asdict().items()]
    parts += picture_description(controls)
    return html.Section(parts, className="stage", **aria(label="The picture and its controls"))


def lesson_frame(
    controls: Controls,
    stage: Stage,
    plays: bool = False,
    holds_step: bool = False,
    exhibits: Exhibits | None = None,
) -> Component:
    """The text comes first in reading order, so that the task is known before the controls.

    If the stage `plays`, an experiment's outcome is told once the form's "reached" Store holds
    the number of its action. If it `holds_step`, it has the control for the tour's position.
    `exhibits` are the page's own, which the text can place by name.
    """
    ids, lesson = controls.ids, controls.lesson
    guide = Guide(controls, lesson, exhibits or {})
    language: dict[str, Any] = {"dir": direction_of(lesson), "lang": lesson.front.language or "en"}
    return box(
        "lesson guided" if lesson.steps else "lesson",
        _head(controls, **language),
        _place(controls),
        html.Div(id=ids.part("marks"), hidden=True),  # its classes mark parts of the stage
        html.Article(guide.children(), className="guide", **language),
        _stage(controls, stage._replace(pictures=[*guide.pictures(), *stage.pictures])),
        *steps_ahead(controls),
        tour_bar(controls, _next_lesson(lesson)) if lesson.steps else None,
        *(_answering_parts(controls) if lesson.every(Asked) else ()),
        *(challenge_parts(controls) if lesson.every(Challenge) else ()),
        dcc.Store(id=ids.part("reached"), data=None if plays else "always"),
        box("d-none", position_holder(controls)) if lesson.steps and not holds_step else None,
    )
