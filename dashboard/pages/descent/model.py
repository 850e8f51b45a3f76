"""The small problems of /descent, and the paths that its settings take down them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from dashboard.messages import Json
from dashboard.pages.descent import settings as d
from dashboard.pages.descent.settings import RULES
from dashboard.settings.setting import Values
from engine import Array
from engine.analysis.loss_surface import LINE, Surface
from engine.data.datasets import Points
from engine.data.scaling import standard_scale
from engine.forward import score
from engine.losses import OUTPUTS
from engine.network import Network
from engine.state import Hyperparameters

# Invented: how far a spring is pulled, in centimetres, and the force that a gauge reads.
PULL = np.array([[-2, -1.6, -1.1, -0.8, -0.3, 0.1, 0.5, 0.9, 1.3, 1.7, 2.1, 2.6]])
FORCE = np.array([[-1.5, -1.7, -0.4, -0.6, 0.9, 0.5, 1.8, 1.4, 2.7, 2.3, 3.6, 3.5]])
RIPE = np.array([[0.0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1]])
TWO_UNITS = Network(("x1",), (2,), "tanh", "linear", regression=True)
HILL = np.array([2, -2, 2, 2, 1.5, 1, -0.5])  # its parameters, which also make its points
NEAR = 0.01  # a loss this little above the least is at the bottom


class Problem(NamedTuple):
    surface: Surface
    symbols: str  # of the free parameters, a letter each. Each is also its setting's key.
    across: str  # the input's name
    up: str  # the target's
    bottom: Array | None = None  # known only for a straight line

    @property
    def is_line(self) -> bool:
        return self.bottom is not None

    @property
    def unit(self) -> float:
        """The length of x that is drawn as long as 1 of y, so that a square looks square."""
        return float(self.surface.points.x.std() / PULL.std()) if self.is_line else 1


def _line(x: Array, symbols: str, across: str) -> Problem:
    surface = Surface(LINE, np.zeros(2), Points(x, FORCE), tuple(range(len(symbols))))
    return Problem(surface, symbols, across, "force y (newtons)", surface.bottom())


@cache
def problem_named(name: str, is_scaled: bool) -> Problem:
    if name == "classes":
        surface = Surface(Network(("x1",)), np.zeros(2), Points(PULL, RIPE), (0, 1))
        return Problem(surface, "wb", "redness x", "probability of ripe")
    if name == "network":
        x = np.linspace(-2.2, 2.2, 12)[None]
        points = Points(x, score(TWO_UNITS, HILL, x).round(1))
        return Problem(Surface(TWO_UNITS, HILL, points, (0, 1)), "wv", "input x", "target y")
    if name == "valley" and is_scaled:
        return _line(standard_scale(PULL).apply(PULL), "wb", "pull x (standardised)")
    if name == "valley":
        return _line(10 * PULL, "wb", "pull x (millimetres)")
    return _line(PULL, "w" if name == "weight" else "wb", "pull x (centimetres)")


class Path(NamedTuple):
    hyper: Hyperparameters
    places: Array  # (steps + 1, free), or fewer if it diverged
    losses: Array
    is_cut_short: bool = False  # whether the next step would have been too large to work out

    def until(self, step: int) -> "Path":
        is_cut_short = self.is_cut_short and step + 1 >= len(self.places)
        return Path(self.hyper, self.places[: step + 1], self.losses[: step + 1], is_cut_short)


class Descent(NamedTuple):
    problem: Problem
    paths: list[Path]  # one, or three in a race

    def until(self, step: int) -> "Descent":
        return Descent(self.problem, [path.until(step) for path in self.paths])

    @property
    def steps(self) -> int:
        return max(len(path.places) for path in self.paths) - 1

    @property
    def place(self) -> Array:
        return np.asarray(self.paths[0].places[-1])


def descent_of(values: Values) -> Descent:
    problem = problem_named(values[d.PROBLEM], values[d.SCALE])
    start = np.array([float(values.texts[key]) for key in problem.symbols])
    batch = values[d.BATCH]

    def path(rule: str) -> Path:
        rate = values[d.ADAM_RATE if rule == "adam" else d.RATE]
        hyper = Hyperparameters(rule, rate, None if batch is None else int(batch))
        places = problem.surface.descend(start, hyper, int(values[d.STEPS]))
        return Path(hyper, places, problem.surface.loss(places), len(places) <= values[d.STEPS])

    rules = RULES if values[d.RULE] == "race" else [values[d.RULE]]
    return Descent(problem, [path(rule) for rule in rules])


def _scores_at(descent: Descent, x: Array) -> Array:
    surface = descent.problem.surface
    return score(surface.network, surface.parameters_at(descent.place), x)


def answers_at(descent: Descent, x: Array) -> Array:
    output = OUTPUTS[descent.problem.surface.network.output]
    return output.answer(_scores_at(descent, x)).ravel()


def costs_of(descent: Descent) -> Array:
    surface = descent.problem.surface
    x, y = surface.points
    return OUTPUTS[surface.network.output].loss(_scores_at(descent, x), y).ravel()


def outcome_of(problem: Problem, path: Path) -> str:
    """start, flying off, bottom, bouncing, flat or downhill."""
    surface, places, losses = problem.surface, path.places, path.losses
    if problem.bottom is not None and losses[-1] < surface.loss(problem.bottom) + NEAR:
        return "bottom"
    if len(places) == 1:
        return "start"
    is_plain = problem.is_line and path.hyper.optimizer == "sgd" and not path.hyper.batch
    is_unstable = not is_plain or path.hyper.lr > surface.largest_stable_rate()
    is_outside = np.abs(places[-1]).max() > d.REACH
    if is_unstable and (is_outside or is_plain) and losses[-1] > max(losses[0], losses[-2]):
        return "flying off"
    slopes = surface.slope(places[-2:])
    if np.abs(slopes[1]).max() < NEAR:
        return "flat"
    return "bouncing" if slopes[0] @ slopes[1] < 0 else "downhill"


def rates_tried(problem: Problem) -> Array:
    """They are on both sides of the largest that works."""
    return np.linspace(0, 1.2 * problem.surface.largest_stable_rate(), 73)


def losses_by_rate(descent: Descent, steps: int) -> tuple[Array, Array]:
    """Some rates, and where plain descent ends at each."""
    surface, start = descent.problem.surface, descent.paths[0].places[0]
    rates = rates_tried(descent.problem)
    together = Hyperparameters("sgd", rates[:, None])  # type: ignore[arg-type]
    starts = np.tile(start, (rates.size, 1))
    return rates, surface.loss(surface.descend(starts, together, steps)[-1])


def descent_facts(values: Values) -> Json:
    problem, paths = descent = descent_of(values)
    found: Json = {
        "loss": float(paths[0].losses[-1]),
        "ball": outcome_of(problem, paths[0]),
        "slope": float(problem.surface.slope(descent.place)[0]),
        **{f"{key}_now": float(at) for key, at in zip(problem.symbols, descent.place, strict=True)},
        **{f"{path.hyper.optimizer}_loss": float(path.losses[-1]) for path in paths},
    }
    if problem.is_line:
        edge = found["edge"] = problem.surface.largest_stable_rate()
        share = values[d.RATE] / edge
        found["rate"] = "too high" if share >= 1 else "on the edge" if share > 0.97 else "safe"
    return found
