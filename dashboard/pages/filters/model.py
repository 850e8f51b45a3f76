"""The numbers of /filters: a filter that is set by hand, and a network that learns its own."""

from functools import cache, partial

import numpy as np

from dashboard.messages import Json
from dashboard.pages.filters import settings as s
from dashboard.playback.classifier import ClassifierRun
from dashboard.settings.setting import Values
from dashboard.settings.training import SEED
from dashboard.ui.templates import macros
from engine import Array
from engine.data.datasets import Data, Points
from engine.data.frames import FRAME, MARGIN, framed, wrapped
from engine.data.splitting import prepare
from engine.data.tables import DIGITS, load
from engine.losses import softmax
from engine.models.convolution import convolve, patches_of
from engine.models.filters import filter_network
from engine.state import Hyperparameters

LEARNING = Hyperparameters("adam", 0.02, batch=32)


@cache
def digits() -> Data:
    return prepare(load("digits"), holdout=0.25, seeds=0, scaled=False)


def example(digit: float) -> Array:
    """A test digit, as (64, 1)."""
    x, y = digits().test
    return x[:, y[0] == digit][:, :1]


def own_filter(values: Values) -> Array:
    return np.reshape(values[s.PATTERN] or np.zeros(9), (3, 3)).astype(float)


def map_of(weights: Array, picture: Array) -> Array:
    """One filter's sums, at each place where it fits."""
    sums = convolve(weights[None], patches_of(picture[..., None], len(weights)))
    return sums.reshape(np.subtract(picture.shape, len(weights) - 1))


def bordered_digit(values: Values) -> Array:
    """With one blank pixel all round, so that a filter's middle can be on every pixel."""
    return np.pad(example(values[s.DIGIT]).reshape(DIGITS.side, DIGITS.side), 1)


def filter_place(values: Values) -> tuple[int, int]:
    """Its row and column in the map, from 0."""
    return int(values[s.ROW]) - 1, int(values[s.COLUMN]) - 1


@cache
def _points(size: int) -> list[Points]:
    return [Points(wrapped(framed(x), size), y) for x, y in (digits().train, digits().test)]


def _data_code(size: int) -> str:
    sets = {"train": digits().train, "test": digits().test}
    border = (len(_points(size)[0].x) - FRAME) // 2
    return str(macros("pages/filters/data.jinja").code(sets, DIGITS.credit, MARGIN, border))


def run_of(values: Values) -> ClassifierRun:
    size, filters = int(values[s.SIZE]), int(values[s.FILTERS])
    train, test = _points(size)
    places = (len(train.x) - size + 1) ** 2
    cost = 1 + places * (0.0014 * size**2 + 0.0016 * filters)
    network = filter_network(filters, size, classes=10)
    code = partial(_data_code, size)
    return ClassifierRun(network, train, test, LEARNING, int(values[SEED]), cost, code)


def as_input(values: Values, pictures: Array) -> Array:
    return wrapped(pictures, int(values[s.SIZE]))


def probabilities(values: Values, parameters: Array, picture: Array) -> list[float]:
    z = run_of(values).scores(parameters, as_input(values, picture))
    return list(softmax(z).ravel().tolist())


def learned_maps(values: Values, parameters: Array, picture: Array) -> Array:
    """(filters, rows, columns), after the bias and ReLU."""
    w, given = run_of(values).network.weights(parameters), as_input(values, picture)[..., 0]
    sums = np.array([map_of(weights, given) for weights in w["filters"]])
    return np.asarray(np.maximum(sums + w["b1"][..., None], 0))


def moved_accuracy(values: Values, parameters: Array) -> float:
    x, y = digits().test
    moved = Points(as_input(values, framed(x, across=int(values[s.MOVE]))), y)
    return run_of(values).loss_and_accuracy(parameters, moved)[1]


def filter_facts(values: Values, parameters: Array) -> Json:
    sums = map_of(own_filter(values), bordered_digit(values))
    return run_of(values).facts(parameters) | {
        "sum": float(sums[filter_place(values)]),
        "largest_sum": float(sums.max()),
        "moved_accuracy": moved_accuracy(values, parameters),
    }
