"""/fair: right for whom? Each slider trains a small network afresh."""

from dash import Output
from dash.development.base_component import Component

from dashboard.course.frame import lesson_frame
from dashboard.course.stage import Stage, slot
from dashboard.pages.fair import settings as s
from dashboard.pages.fair.pictures import picture_of
from dashboard.scenes.drawn import panels
from dashboard.settings.setting import Values
from dashboard.ui.controls import Controls
from dashboard.ui.form import page_form
from dashboard.ui.form_ids import FormIds
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box
from dashboard.ui.newest_settings import NewestSettings
from dashboard.ui.shell import page

NAME = "fair"
FORM = FormIds("page", NAME)


def layout(values: Values) -> Component:
    controls = Controls(FORM, values)
    stage = Stage(
        pictures=[slot("drawn", box("picture", panels.drawn(FORM, NAME)))],
        controls=[
            *panels.sliders(controls, "penguins groups", s.ADELIES, s.GENTOOS),
            *panels.sliders(controls, "blots weights", s.BLOTS),
            *panels.buttons(controls, "blots weights", s.TEST_BLOTS),
            *panels.buttons(controls, "people", s.GIVEN, s.LABELS),
        ],
    )
    return page(values, page_form(controls), draw.gate(), lesson_frame(controls, stage))


@latest_callback(
    output={"picture": Output(panels.drawn_id(FORM, NAME), "html")},
    inputs={"settings": NewestSettings.inputs(FORM)},
)
def draw(settings: NewestSettings) -> Outputs:
    return {"picture": picture_of(settings.values_for(NAME)).html}
