"""/attention. The controls that change its network go to `update_run`, in trainer/trainer.py."""

from dash import Output
from dash.development.base_component import Component

from dashboard.pages.attention import settings as s
from dashboard.pages.attention.pictures import picture_of
from dashboard.scenes.drawn import panels
from dashboard.settings.setting import Values
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import Draggable
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.shell import page

NAME, DRAG = "attention", "attention-drag"


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    controls = trainer.controls
    parts = [
        *panels.sliders(controls, "query", s.ACROSS, s.UP),
        *panels.buttons(controls, "gpt2", s.SENTENCE),
        *panels.buttons(controls, "learning", s.NETWORK),
        *panels.sliders(controls, "learning", s.FACTS, s.DIMENSIONS),
    ]
    picture = Draggable(panels.drawn(MAIN, NAME), id=DRAG)
    return page(
        values, draw.gate(), panels.drawn_lesson(trainer, NAME, [picture], parts, "learning")
    )


@latest_callback(
    output={**panels.run_outputs(NAME), "drag": Output(DRAG, "drag")},
    inputs={"run": NewestRun.inputs(MAIN)},
    urgent=MAIN.step,
)
def draw(run: NewestRun) -> Outputs:
    values, parameters = run.for_scene(NAME)
    return {
        "picture": picture_of(values, parameters).html,
        "drag": MAIN.drag("point", s.ACROSS, s.UP) if values[s.PICTURE] == "query" else None,
    }
