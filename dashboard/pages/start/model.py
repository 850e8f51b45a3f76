"""What /start shows: a crate of apples with a line that learns, and a reader of digits."""

from functools import cache

import numpy as np

from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.inspection import WeightsOnShow, trained_weights
from dashboard.description import Description
from dashboard.formats import pair
from dashboard.messages import Json
from dashboard.pages.start import settings as s
from dashboard.scenes.apples.model import CLASS_NAMES, ApplePicture, describe_apples, scored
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
    model = FixedModel(Network(), parameters, apples, square(1.15))
    return scored(model, [], "")._replace(names="")


def new_apple(values: Values) -> Array:
    return np.array([[values[s.COLOUR]], [values[s.SOFTNESS]]])


def new_prediction(values: Values) -> str:
    model = crate_picture(values).model
    apple = Points(new_apple(values), np.zeros((1, 1)))
    return CLASS_NAMES[int(model._replace(points=apple).predicted[0])]


def _reader_network() -> Network:
    weights, _ = digit_reader()
    return weights.unpacked()[0].network


def start_facts(values: Values) -> Json:
    found: Json = {
        "correct": crate_picture(values).model.correct,
        "new_apple": new_prediction(values),
    }
    if "pad" in values[s.PANELS]:
        reader = _reader_network()
        found |= {"reader_neurons": sum(reader.widths[1:]), "reader_parameters": reader.size}
    return found


def describe_start(values: Values) -> list[Description]:
    if "pad" in values[s.PANELS]:
        words = (
            "A pad to write on. Its arrow keys move the pen, and Enter lowers or lifts it. "
            "Beside it, a list says how sure the network is of each digit."
        )
        network = _reader_network()
        layers = zip(("Inputs", "Hidden neurons", "Answers"), network.widths, strict=True)
        return [Description(words, ["Layer", "How many"], [[name, str(n)] for name, n in layers])]
    place = pair(new_apple(values).flat)
    new = f"The new apple is at {place}. The rule says {new_prediction(values)}."
    return [describe_apples(crate_picture(values), new if "new" in values[s.PANELS] else "")]


@cache
def digit_reader() -> tuple[WeightsOnShow, Values]:
    """A network like the one that the lesson on digits trains."""
    values = links.read(PLAYGROUND, "?data=digits&hidden=16&l2=0.001&epoch=100")
    return trained_weights(values), values
