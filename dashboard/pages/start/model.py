"""What /start shows: a crate of apples with a line that learns, and a reader of digits."""

from functools import cache

import numpy as np

from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.inspection import WeightsOnShow, trained_weights
from dashboard.pages.start import settings as s
from dashboard.scenes.apples.model import ApplePicture, scored
from dashboard.scenes.own_line import ANGLE, SHIFT, line_at
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values
from engine import Array
from engine.data.datasets import Points, square
from engine.network import Network
from engine.resuming import resume
from engine.state import Hyperparameters, initial_state

# Each is an apple's colour and softness. They are made up.
UNRIPE = [(-0.8, 0.6), (-0.7, -0.2), (-0.3, 0.3), (-0.4, -0.7), (0, -0.1), (0.2, -0.8), (0.6, -0.6)]
RIPE = [(-0.2, 0.9), (0.2, 0.5), (0.4, 0.8), (0.5, 0.1), (0.8, 0.6), (0.9, -0.2), (0.9, 0.2)]
CRATE = Points(np.array([*UNRIPE, *RIPE]).T, np.array([[0.0] * len(UNRIPE) + [1.0] * len(RIPE)]))
LEARNING = Hyperparameters("sgd", 1.0)


def crate_picture(values: Values) -> ApplePicture:
    """The student's line, after its rounds of learning."""
    apples = Points(CRATE.x, 1 - CRATE.y) if values[s.SWAP] else CRATE
    parameters = line_at(values[ANGLE], values[SHIFT])
    if rounds := int(values[s.ROUNDS]):
        state = resume(Network(), apples, LEARNING, 0, initial_state(parameters, LEARNING), rounds)
        parameters = state.parameters.round(1)  # so that the sum on show can be checked by hand
    model = FixedModel(Network(), parameters, apples, square(1.1))
    return scored(model, [], "")._replace(names="")


def new_apple(values: Values) -> Array:
    return np.array([[values[s.COLOUR]], [values[s.SOFTNESS]]])


@cache
def digit_reader() -> tuple[WeightsOnShow, Values]:
    """A network like the one that the lesson on digits trains."""
    values = links.read(PLAYGROUND, "?data=digits&hidden=16&l2=0.001&epoch=100")
    return trained_weights(values), values
