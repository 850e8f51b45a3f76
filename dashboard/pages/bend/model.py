"""How the student's own line does on the moons, before and after they are bent."""

from functools import cache

from dashboard.course.stored import trained
from dashboard.dense.fixed_model import FixedModel
from dashboard.scenes.own_line import line_at
from engine.data.datasets import Points
from engine.forward import trace
from engine.network import Network

NETWORK = "moons"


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
