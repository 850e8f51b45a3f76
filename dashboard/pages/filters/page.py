"""/filters. The sliders that change its network go to `update_run`, in trainer/trainer.py."""

from typing import Annotated

from dash import Input, Output
from dash.development.base_component import Component
from pydantic import Field

from dashboard.pages.filters import settings as s
from dashboard.pages.filters.photos import Photo, photo_picker
from dashboard.pages.filters.pictures import picture_of
from dashboard.scenes.drawn import panels
from dashboard.scenes.handwriting.panels import Strokes, pad_side
from dashboard.settings.setting import Values
from dashboard.trainer.newest_settings import NewestRun
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import Draggable
from dashboard.ui.form_changes import Action, FormChange
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button
from dashboard.ui.shell import page

NAME, PHOTO, DRAG = "filters", "filters-photo", "filters-drag"
BY_HAND = "sum map layers"


class NextWeight(Action):
    """One weight of the filter goes from −1 to 0, to 1, and round again."""

    needs = (s.PATTERN.key,)
    place: Annotated[int, Field(ge=0, lt=9)]

    def apply(self, change: FormChange) -> None:
        weights = list(change.values[s.PATTERN] or [0] * 9)
        weights[self.place] = (weights[self.place] + 2) % 3 - 1
        change.change({s.PATTERN.key: ",".join(map(str, weights))})


def layout(values: Values) -> Component:
    trainer = Trainer(values)
    controls = trainer.controls
    picture = [
        controls.shown_when(panels.shows(controls, "pad"), "pad", pad_side(MAIN)),
        Draggable(panels.drawn(MAIN, NAME), id=DRAG),
    ]
    patterns = [
        button(name, id=MAIN.action(ChangeSettings(texts={s.PATTERN.key: pattern})))
        for name, pattern in s.PATTERNS.items()
    ]
    parts = [
        *panels.sliders(controls, BY_HAND, s.COLUMN, s.ROW),
        *panels.sliders(controls, "moved", s.MOVE),
        *panels.sliders(controls, f"{BY_HAND} moved", s.DIGIT),
        *panels.buttons(controls, "learning moved", s.SIZE),
        *panels.sliders(controls, "learning moved", s.FILTERS),
        panels.beside(controls, "map photo", "patterns", box("button-row", *patterns)),
        panels.beside(controls, "photo", "photo", photo_picker(PHOTO)),
    ]
    lesson = panels.drawn_lesson(trainer, NAME, picture, parts, scored="learning moved pad")
    return page(values, draw.gate(), lesson)


@latest_callback(
    output={**panels.run_outputs(NAME), "drag": Output(DRAG, "drag")},
    inputs={
        "run": NewestRun.inputs(MAIN),
        "strokes": Input(MAIN.part("pad"), "strokes"),
        "photo": Input(PHOTO, "photo"),
    },
    urgent=MAIN.step,
)
def draw(run: NewestRun, strokes: Strokes, photo: Photo | None) -> Outputs:
    values, parameters = run.for_scene(NAME)
    shown = values[s.PICTURE]
    return {
        "picture": picture_of(values, parameters, strokes, photo.ink if photo else None).html,
        "follows_run": shown in {"moved", "pad"},
        "drag": MAIN.drag("point", s.COLUMN, s.ROW) if shown in {"sum", "map"} else None,
    }
