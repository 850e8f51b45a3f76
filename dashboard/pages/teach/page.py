"""/teach. A new drawing is an Action, which `update_run` in trainer/trainer.py carries out."""

from dash import Input, Output, State, dcc
from dash.development.base_component import Component

from dashboard.course.cards import card_texts
from dashboard.course.student_work import LESSON_WORK
from dashboard.course.work import Work, given_answers
from dashboard.live_class.pool import pool_button
from dashboard.pages.teach import actions  # noqa: F401 (the pictures' buttons name them)
from dashboard.pages.teach import settings as s
from dashboard.pages.teach.pictures import picture_of
from dashboard.scenes.drawn import panels
from dashboard.scenes.handwriting.panels import Strokes, pad_side
from dashboard.settings.drawings import THINGS
from dashboard.settings.setting import Values
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import in_browser
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.shell import page

NAME, CARD_WORK = "teach", "card-work"


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    controls = trainer.controls
    picture = [
        controls.shown_when(
            panels.shows(controls, "draw", "test", "improve"), "pad", pad_side(MAIN)
        ),
        panels.drawn(MAIN, NAME),
    ]
    parts = [
        *panels.sliders(controls, "examples", s.EXAMPLES),
        panels.beside(controls, "draw", THINGS.key, controls.line(THINGS)),
        panels.beside(controls, "class", "pool", pool_button()),
    ]
    lesson = panels.drawn_lesson(trainer, NAME, picture, parts, scored="examples learning")
    return page(values, draw.gate(), dcc.Store(id=CARD_WORK), lesson)


@latest_callback(
    output=panels.run_outputs(NAME),
    inputs={
        "run": NewestRun.inputs(MAIN),
        "strokes": Input(MAIN.part("pad"), "strokes"),
        "work": State(LESSON_WORK, "data", allow_optional=True),
    },
    also_on=[Input(CARD_WORK, "data")],
    urgent=MAIN.step,
)
def draw(run: NewestRun, strokes: Strokes, work: Work | None) -> Outputs:
    (values, parameters), lesson = run.for_scene(NAME), run.accepted.lesson
    written = card_texts(lesson, given_answers(lesson, work.answers if work else {}))
    return {"picture": picture_of(values, parameters, strokes, written).html}


in_browser(
    "workOnCard",
    Output(CARD_WORK, "data"),
    Input(LESSON_WORK, "data", allow_optional=True),
    State(MAIN.state, "data"),
)
