"""The three small networks of /fair. Each trains in a moment, so a slider trains it afresh."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from dashboard.formats import OutOf
from dashboard.messages import Json
from dashboard.pages.fair import settings as s
from dashboard.settings.setting import Values
from engine import Array, Flags, Integers
from engine.data import hiring
from engine.data.datasets import Points
from engine.data.features import measurement_names
from engine.data.scaling import Scale, no_scale, standard_scale
from engine.data.splitting import prepare
from engine.data.tables import DIGITS, FULL_INK, MISSING, load
from engine.forward import score
from engine.initializers import initialize
from engine.losses import is_class_one
from engine.network import Network
from engine.randomness import Purpose, draw
from engine.state import Hyperparameters
from engine.training import train

SPECIES = {"Adélie": "Adelie", "Gentoo": "Gentoo"}  # as the page and the table spell them
TESTED = {"Adélie": 23, "Gentoo": 6}  # of each sex
GROUPS = ("Circles", "Squares")
BLOT = np.s_[:3, :2]  # its rows and columns
PENGUIN_SEED = 10  # it picks who is tested. Other seeds tell the same story, as a test checks.


class Fit(NamedTuple):
    """A trained network with two classes, and the points that it learned from."""

    network: Network
    parameters: Array
    scale: Scale
    points: Points

    def answers(self, x: Array) -> Flags:
        return is_class_one(score(self.network, self.parameters, self.scale.apply(x))[0])

    def right(self, points: Points) -> OutOf:
        return OutOf(int(np.sum(self.answers(points.x) == points.y[0])), points.y.size)


def _fit(points: Points, scale: Scale, hidden: tuple[int, ...], l2: float, epochs: int) -> Fit:
    network = Network(measurement_names(len(points.x)), hidden)
    start = initialize(network, "auto" if hidden else "zeros", seeds=0)
    scaled, hyper = Points(scale.apply(points.x), points.y), Hyperparameters("adam", 0.05, l2=l2)
    return Fit(network, train(network, start, scaled, hyper, epochs), scale, points)


def share(count: OutOf) -> float:
    return count.part / count.whole


@cache
def _penguins(species: str) -> Points:
    """Flipper length and mass, and 1 for a male. The sexes take turns, while they last."""
    table = load("penguins").with_inputs(("flipper_length_mm", "body_mass_g"))
    sexes, codes = table.groupings["sex"]
    is_chosen = table.points.y[0] == table.classes.index(SPECIES[species])
    rows = np.flatnonzero(is_chosen & (codes != sexes.index(MISSING)))
    rows = draw(PENGUIN_SEED, Purpose.SAMPLE, lambda random: random.permutation(rows))
    is_male = codes[rows] == sexes.index("male")
    turn: Integers = np.where(is_male, is_male.cumsum(), (~is_male).cumsum())
    order = np.argsort(turn, kind="stable")
    return Points(table.points.x[:, rows[order]], is_male[None, order] * 1.0)


def _some(points: Points, start: int, count: int) -> Points:
    return Points(*(rows[:, start : start + count] for rows in points))


def tested_penguins(species: str) -> Points:
    return _some(_penguins(species), 0, 2 * TESTED[species])


def collected(values: Values) -> dict[str, Points]:
    """The training penguins of each species."""
    counts = {"Adélie": values[s.ADELIES], "Gentoo": values[s.GENTOOS]}
    return {
        species: _some(_penguins(species), 2 * TESTED[species], int(count))
        for species, count in counts.items()
    }


def joined(*sets: Points) -> Points:
    return Points(*map(np.hstack, zip(*sets, strict=True)))


@lru_cache(maxsize=400)
def _penguin_fit(adelies: str, gentoos: str) -> Fit:
    points = joined(*collected(Values(s.FORM, {"adelies": adelies, "gentoos": gentoos})).values())
    scale = standard_scale(joined(*map(_penguins, SPECIES)).x)  # the same whoever is collected
    return _fit(points, scale, hidden=(6,), l2=0.001, epochs=300)


def penguin_fit(values: Values) -> Fit:
    return _penguin_fit(values.texts[s.ADELIES.key], values.texts[s.GENTOOS.key])


def penguin_scores(values: Values) -> dict[str, OutOf]:
    """For each species, and then for all."""
    tests = {species: tested_penguins(species) for species in SPECIES}
    tests["All"] = joined(*tests.values())
    return {name: penguin_fit(values).right(points) for name, points in tests.items()}


@cache
def _threes_and_eights() -> list[Points]:
    """For training, and for testing. An 8 is class 1."""
    data = prepare(load("digits"), holdout=0.25, seeds=0, scaled=False)
    chosen = ((x, y, np.isin(y[0], (3, 8))) for x, y in (data.train, data.test))
    return [Points(x[:, used] / FULL_INK, (y[:, used] == 8) * 1.0) for x, y, used in chosen]


def _with_blots(points: Points, has_blot: Flags) -> Points:
    pictures = points.x.reshape(DIGITS.side, DIGITS.side, -1).copy()
    pictures[*BLOT, has_blot] = 1
    return Points(pictures.reshape(points.x.shape), points.y)


@lru_cache(maxsize=16)
def digit_fit(blots: float) -> Fit:
    """`blots` is the percentage of the training 3s that have one."""
    points = _threes_and_eights()[0]
    is_eight = points.y[0] == 1
    is_chosen = (10 * np.cumsum(~is_eight) - 10) % 100 < blots
    return _fit(_with_blots(points, is_eight | is_chosen), no_scale(64), (), l2=0.002, epochs=100)


def tested_digits(blotted: str) -> Points:
    points = _threes_and_eights()[1]
    return _with_blots(points, points.y[0] == {"3": 0, "8": 1}.get(blotted))


def digit_score(values: Values) -> OutOf:
    return digit_fit(values[s.BLOTS]).right(tested_digits(values[s.TEST_BLOTS]))


@cache
def offers(given: tuple[str, ...], labels: str) -> Flags:
    """Which new applicants the network says yes to: (group, skill, ten people)."""
    past, columns = (
        hiring.applicants(rounds=3),
        [list(s.GIVEN.labels).index(name) for name in given],
    )
    points = Points(past[columns], hiring.decisions(past, is_fair=labels == "fair"))
    fit = _fit(points, standard_scale(points.x), (), l2=0, epochs=300)
    return fit.answers(hiring.applicants(rounds=1)[columns]).reshape(2, len(hiring.SKILLS), -1)


def fair_facts(values: Values) -> Json:
    right = {name: share(count) for name, count in penguin_scores(values).items()}
    circles, squares = offers(values[s.GIVEN], values[s.LABELS]).sum(axis=(1, 2)).tolist()
    return {
        "penguin_accuracy": right["All"],
        "adelie_accuracy": right["Adélie"],
        "gentoo_accuracy": right["Gentoo"],
        "penguins": values[s.ADELIES] + values[s.GENTOOS],
        "digit_accuracy": share(digit_score(values)),
        "circles_accepted": circles,
        "squares_accepted": squares,
    }
