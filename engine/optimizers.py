"""How far should a step go?

An optimizer turns the gradient g into a step. It may keep a memory of earlier gradients: a few
arrays shaped like the parameters, all 0 at first. `t` counts the steps, from 1.

    >>> step, memory = sgd(np.array([2.0]), (), lr=0.1, t=1)
    >>> step.tolist()
    [-0.2]
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from engine import Array

Memory = tuple[Array, ...]


def sgd(g: Array, memory: Memory, lr: float, t: int) -> tuple[Array, Memory]:
    """Straight downhill."""
    return -lr * g, memory


def momentum(g: Array, memory: Memory, lr: float, t: int) -> tuple[Array, Memory]:
    """A rolling ball: it keeps nine tenths of its last step."""
    velocity = 0.9 * memory[0] - lr * g
    return velocity, (velocity,)


def adam(g: Array, memory: Memory, lr: float, t: int) -> tuple[Array, Memory]:
    """Each parameter moves by about lr, however steep its slope."""
    m = 0.9 * memory[0] + 0.1 * g  # the recent gradient
    v = 0.999 * memory[1] + 0.001 * (g * g)  # and its recent square
    step = -warmed_up(lr, t) * m / (np.sqrt(v) + 1e-8)
    return step, (m, v)


def warmed_up(lr: float, t: int) -> float:
    """Adam's m and v both began at 0. This rate makes up for it, and in time becomes lr."""
    correction: float = (1 - 0.999**t) ** 0.5
    return lr * correction / (1 - 0.9**t)


class Optimizer(NamedTuple):
    label: str
    rule: str
    update: Callable[[Array, Memory, float, int], tuple[Array, Memory]]
    memories: int
    # How generated programs call it, with {} for other arguments. The numpy one copies `update`.
    torch: str = ""
    keras: str = ""
    sklearn: str = ""


OPTIMIZERS = {
    "sgd": Optimizer(
        "Gradient descent",
        "step = −rate × gradient",
        sgd,
        memories=0,
        torch="SGD({})",
        keras="SGD({})",
        sklearn='solver="sgd", momentum=0',
    ),
    "momentum": Optimizer(
        "Momentum",
        "step = 0.9 × last step − rate × gradient",
        momentum,
        memories=1,
        torch="SGD({}, momentum=0.9)",
        keras="SGD({}, momentum=0.9)",
        sklearn='solver="sgd", momentum=0.9, nesterovs_momentum=False',
    ),
    "adam": Optimizer(
        "Adam",
        "step = −rate × recent gradient ÷ its recent size",
        adam,
        memories=2,
        torch="Adam({})",
        keras="Adam({}, epsilon=1e-8)",
        sklearn='solver="adam"',
    ),
}
