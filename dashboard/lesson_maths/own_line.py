"""A line that the student turns and slides, and how it does on the moons of /bend."""

from functools import cache
from typing import Annotated

import numpy as np
from pydantic import Field

from dashboard.lesson_maths.stored import trained
from dashboard.playback.fixed_model import FixedModel
from engine import Array
from engine.data.datasets import Points
from engine.forward import trace
from engine.network import Network

NETWORK = "moons"

Angle = Annotated[float, Field(ge=-180, le=180)]
Shift = Annotated[float, Field(ge=-1, le=1)]


def line_at(angle: float, shift: float) -> Array:
    """The neuron (w1, w2, b) whose boundary it is."""
    return np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle)), -shift])


@cache
def _moons() -> dict[str, FixedModel]:
    network, parameters, points, _ = model = trained(NETWORK)
    bent = Points(trace(network, parameters, points.x)[-1].input, points.y)
    return {"right_before_bending": model, "right_after_bending": model._replace(points=bent)}


def moons_cut_by(angle: float, shift: float) -> dict[str, str]:
    """How many it gets right in the input plane, and in the last hidden layer's."""
    line = line_at(angle, shift)
    return {
        name: model._replace(network=Network(), parameters=line).correct
        for name, model in _moons().items()
    }
