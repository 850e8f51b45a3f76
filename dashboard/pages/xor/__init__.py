"""/xor: a line fails, a fold works."""

from dashboard.catalog import Page
from dashboard.pages.xor.model import picture_of
from dashboard.pages.xor.settings import LIFT, MODEL, RELU, THIRD, XOR_PANELS, view_follows_model
from dashboard.scenes.apples import settings as s
from dashboard.scenes.apples.model import FACT_LABELS, apple_facts, describe_apples
from dashboard.scenes.apples.top_view import apple_drawing
from dashboard.settings.setting import Form
from dashboard.settings.viewing import CAMERA

MODELS = (MODEL, *s.NEURON, *s.MATRIX, RELU, LIFT, THIRD)
PAGE = Page(
    __name__,
    Form(
        "", (*MODELS, *s.LOOK, *CAMERA, s.FED_APPLE, XOR_PANELS), consequences=(view_follows_model,)
    ),
    facts=lambda values: apple_facts(picture_of(values)),
    fact_labels=FACT_LABELS,
    describe=lambda values: [describe_apples(picture_of(values))],
    picture=lambda values: picture_of(values).model,
    drawing=lambda values: apple_drawing(picture_of(values), values[s.VIEW]),
)
