"""The stage of a lesson whose pictures Python draws. Its setting `picture` names one."""

from typing import Any

from dash import ALL, Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, optional, slot
from dashboard.settings.setting import Setting
from dashboard.trainer import panels
from dashboard.trainer.code_view import code_view
from dashboard.trainer.components import FramePicture, Readout
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import Children, LiveHtml, in_browser
from dashboard.ui.conditions import Condition, has, lacks
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM, FormIds, PatternId
from dashboard.ui.markup import box, labelled

ANIMATED = "learning"  # the picture that comes with each frame of the run


def drawn_id(ids: FormIds, lesson: Any) -> PatternId:
    """For the picture's HTML. A click on a `data-pick` in it sends the Action that it holds."""
    return ids.part("drawn", by=lesson)


def run_outputs(lesson: str) -> dict[str, Output]:
    """The picture, and whether it must be drawn again and again while the run plays."""
    return {
        "picture": Output(drawn_id(MAIN, lesson), "html"),
        "follows_run": Output(MAIN.part("watch", by=lesson), "data"),
    }


def shows(controls: Controls, *pictures: str) -> Condition:
    return has(controls.values.form.setting("picture"), *pictures)


def beside(controls: Controls, pictures: str, name: str, *children: Children) -> Component:
    """Children for these pictures, named with spaces between, at the steps that `show` them."""
    shown = controls.shown_when(shows(controls, *pictures.split()), name, *children)
    return optional(controls, name, shown)


def sliders(controls: Controls, pictures: str, *settings: Setting[Any]) -> list[Component]:
    return [beside(controls, pictures, each.key, controls.slider(each)) for each in settings]


def buttons(controls: Controls, pictures: str, *settings: Setting[Any]) -> list[Component]:
    return [beside(controls, pictures, each.key, controls.buttons(each)) for each in settings]


def drawn(ids: FormIds, lesson: str) -> Component:
    return LiveHtml(id=drawn_id(ids, lesson), className="drawn")


def drawn_lesson(
    trainer: Trainer,
    lesson: str,
    picture: list[Children],
    controls: list[Component],
    scored: str,
) -> Component:
    """`scored` names the pictures that have the run's scores and Play beside them."""
    own, setting = trainer.controls, trainer.values.form.setting("picture")
    pictures = box(
        "picture side-by-side",
        own.shown_when(lacks(setting, ANIMATED), "still", *picture),
        own.shown_when(has(setting, ANIMATED), "moving", FramePicture(className="drawn")),
    )
    labels = {name: label for name, (label, _) in panels.READOUTS.items()}
    labels |= {"parameters": "Parameters", "epoch": "Epoch"}
    numbers = [
        beside(own, scored, name, labelled(labels[name], Readout(name=name)))
        for name in own.lesson.front.readouts
    ]
    stage = Stage(
        pictures=[slot("drawn", pictures)],
        numbers=[box("run-numbers result", *numbers)],
        controls=[
            beside(own, scored, "play", panels.transport(trainer)),
            *controls,
            optional(own, "code", *code_view(trainer)),
            dcc.Store(id=MAIN.part("watch", by=lesson)),
        ],
    )
    return trainer.around(lesson_frame(own, stage, plays=True))


in_browser(
    "sendPicked",
    Output(ANY_FORM.inbox, "data", allow_duplicate=True),
    Input(drawn_id(ANY_FORM, ALL), "picked"),
    State(ANY_FORM.part("pad"), "strokes", allow_optional=True),
    State(ANY_FORM.part("pad"), "id", allow_optional=True),
)
