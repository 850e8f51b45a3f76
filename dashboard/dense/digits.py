"""What a network that was trained on the digits makes of pictures that are not in the table."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from dashboard.dense.inspection import WeightsOnShow
from dashboard.errors import RefusedError
from dashboard.settings.setting import Values
from dashboard.settings.sources import input_names
from engine import Array
from engine.data.handwriting import moved_right, pixels_of
from engine.data.tables import DIGITS, load
from engine.forward import score
from engine.losses import OUTPUTS, predicted_class

SIDE = DIGITS.side


def has_every_pixel(values: Values) -> bool:
    return sorted(input_names(values)) == sorted(load("digits").inputs)


def _places(weights: WeightsOnShow, values: Values) -> list[int]:
    """Where in the picture each of the network's inputs comes from."""
    pixels, names = load("digits").inputs, input_names(values)
    network = weights.unpacked()[0].network
    if not has_every_pixel(values) or (network.widths[0], network.outputs) != (len(pixels), 10):
        raise RefusedError("This needs a network that is given all 64 pixels of the digits.")
    return [pixels.index(name) for name in names]


def _scores(weights: WeightsOnShow, pixels: Array) -> Array:
    experiment, parameters = weights.unpacked()
    return score(experiment.network, parameters, experiment.data.scale.apply(pixels))


def read_digit(
    weights: WeightsOnShow, values: Values, strokes: Sequence[ArrayLike]
) -> tuple[Array, Array]:
    """The pixels that the network is given, and each digit's probability."""
    pixels = pixels_of([np.asarray(stroke) for stroke in strokes])[_places(weights, values)]
    return pixels, OUTPUTS["softmax"].answer(_scores(weights, pixels[:, None])).ravel()


def a_three_and_its_move() -> tuple[Array, Array]:
    x, y = load("digits").points
    three = x[:, y[0] == 3][:, :1]
    return three.ravel(), moved_right(three, SIDE).ravel()


def accuracy_when_moved(weights: WeightsOnShow, values: Values) -> float:
    places, data = _places(weights, values), weights.unpacked()[0].data
    x, y = data.sets[data.fairest]
    pictures = data.scale.undo(x)[np.argsort(places)]
    called = predicted_class(_scores(weights, moved_right(pictures, SIDE)[places]))
    return float(np.mean(called == y[0]))
