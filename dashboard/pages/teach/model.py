"""The numbers of /teach: a small network of filters, on three digits or on a student's drawings."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from operator import methodcaller

import numpy as np

from dashboard.messages import Json
from dashboard.pages.teach import settings as s
from dashboard.playback.classifier import ClassifierRun
from dashboard.settings.drawings import DRAWINGS, POOL, TESTS, THINGS, Drawing
from dashboard.settings.setting import Setting, Values
from dashboard.settings.training import SEED
from engine import Array
from engine.data.datasets import Points
from engine.data.frames import FRAME, framed
from engine.data.splitting import prepare
from engine.data.tables import load
from engine.losses import softmax
from engine.models.filters import filter_network
from engine.randomness import Purpose, draw
from engine.state import Hyperparameters

DIGITS, SAMPLE_SEED = (3, 5, 8), 5
FILTERS, FILTER_SIZE = 16, 9  # a drawing is centred, so a filter need move only a little
LEARNING = Hyperparameters("adam", 0.01, batch=16)
POINT_COST = 3


def class_names(values: Values) -> tuple[str, ...]:
    return tuple(map(str, DIGITS)) if values[s.SOURCE] == "digits" else values[THINGS]


def in_use(values: Values, *settings: Setting[tuple[Drawing, ...]]) -> list[Drawing]:
    """Those of the things that are named now."""
    return [each for one in settings for each in values[one] if each.thing in values[THINGS]]


def training_drawings(values: Values) -> list[Drawing]:
    return in_use(values, POOL if values[POOL] else DRAWINGS)


def unseen_drawings(values: Values) -> list[Drawing]:
    """A network that learned from the class has seen none of the student's own."""
    return in_use(values, DRAWINGS, TESTS) if values[POOL] else in_use(values, TESTS)


def points_of(drawings: Sequence[Drawing], things: Sequence[str]) -> Points:
    x = np.reshape([each.ink for each in drawings], (-1, FRAME, FRAME))
    return Points(
        np.moveaxis(x, 0, -1), np.array([[things.index(each.thing) for each in drawings]])
    )


@cache
def _digits(examples: int) -> list[Points]:
    data, found = prepare(load("digits"), holdout=0.25, seeds=0, scaled=False), []
    for (x, y), most in ((data.train, examples), (data.test, None)):
        order = draw(SAMPLE_SEED, Purpose.SAMPLE, methodcaller("permutation", y.size))
        chosen = np.concatenate([order[y[0, order] == digit][:most] for digit in DIGITS])
        labels = np.searchsorted(DIGITS, y[:, chosen]).astype(float)
        found.append(Points(framed(x[:, chosen]), labels))
    return found


def run_of(values: Values) -> ClassifierRun:
    """Test drawings are no part of it, so that adding one trains nothing."""
    things = class_names(values)
    if values[s.SOURCE] == "digits":
        train, test = _digits(int(values[s.EXAMPLES]))
    else:
        train, test = points_of(training_drawings(values), things), points_of([], things)
    network = filter_network(FILTERS, FILTER_SIZE, len(things))
    return ClassifierRun(network, train, test, LEARNING, int(values[SEED]), POINT_COST)


def undrawn_things(values: Values) -> list[str]:
    if values[s.SOURCE] == "digits":
        return []
    drawn = {each.thing for each in training_drawings(values)}
    return [thing for thing in values[THINGS] if thing not in drawn]


def probabilities(values: Values, parameters: Array, drawings: Sequence[Drawing]) -> Array:
    """(classes, drawings)"""
    return softmax(run_of(values).scores(parameters, points_of(drawings, values[THINGS]).x))


def answers(values: Values, parameters: Array) -> list[tuple[Drawing, str]]:
    """Each drawing that the network has not seen, and what it calls it."""
    unseen, names = unseen_drawings(values), class_names(values)
    best = probabilities(values, parameters, unseen).argmax(axis=0)
    return [(each, names[at]) for each, at in zip(unseen, best, strict=True)]


def counts_of(values: Values, drawings: Sequence[Drawing]) -> dict[str, int]:
    found = Counter(each.thing for each in drawings)
    return {thing: found[thing] for thing in values[THINGS]}


def project_facts(values: Values, parameters: Array) -> Json:
    right = [each.thing == answer for each, answer in answers(values, parameters)]
    return run_of(values).facts(parameters) | {
        "fewest_examples": min(counts_of(values, training_drawings(values)).values()),
        "fewest_tests": min(counts_of(values, unseen_drawings(values)).values()),
        "drawing_accuracy": sum(right) / max(1, len(right)),
    }
