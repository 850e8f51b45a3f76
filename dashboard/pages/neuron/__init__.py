"""/neuron: one neuron is a tilted plane."""

from dashboard.catalog import Page
from dashboard.scenes.apples import settings as s
from dashboard.scenes.apples.model import (
    FACT_LABELS,
    apple_facts,
    describe_apples,
    separable_picture,
)
from dashboard.settings.setting import Form
from dashboard.settings.viewing import CAMERA

PAGE = Page(
    __name__,
    Form("", (*s.NEURON, *s.LOOK, *CAMERA, s.FED_APPLE, s.NEURON_PANELS)),
    facts=lambda values: apple_facts(separable_picture(values)),
    fact_labels=FACT_LABELS,
    describe=lambda values: [describe_apples(separable_picture(values))],
    picture=lambda values: separable_picture(values).model,
    has_later_plots=True,
)
