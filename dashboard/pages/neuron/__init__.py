"""/neuron: one neuron is a tilted plane."""

from dashboard.catalog import Page
from dashboard.scenes.apples import settings as s
from dashboard.scenes.apples.diagram import picture_diagram
from dashboard.scenes.apples.model import (
    FACT_LABELS,
    NAMES,
    apple_facts,
    describe_apples,
    separable_picture,
)
from dashboard.scenes.apples.top_view import apple_drawing
from dashboard.settings.setting import Form, Values
from dashboard.settings.viewing import CAMERA


def _drawing(values: Values) -> str:
    picture = separable_picture(values)
    if "plot" in values[s.NEURON_PANELS]:
        return apple_drawing(picture, values[s.VIEW])
    diagram = picture_diagram(picture, NAMES.index(values[s.FED_APPLE].upper()))
    return f'<div class="wiring">{diagram}</div>'


PAGE = Page(
    __name__,
    Form("", (*s.NEURON, *s.LOOK, *CAMERA, s.FED_APPLE, s.NEURON_PANELS)),
    facts=lambda values: apple_facts(separable_picture(values)),
    fact_labels=FACT_LABELS,
    describe=lambda values: [describe_apples(separable_picture(values))],
    picture=lambda values: separable_picture(values).model,
    drawing=_drawing,
)
