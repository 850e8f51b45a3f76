"""Where /bend's points are at each stage, and how the student's own line does on them."""

from functools import cache

from dashboard.course.stored import trained
from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.stage_names import stage_names
from dashboard.description import Description
from dashboard.formats import pair
from dashboard.scenes.own_line import ANGLE, SHIFT, line_at
from dashboard.scenes.stored_networks.model import FOLLOWED
from dashboard.settings.presets import step_of
from dashboard.settings.setting import Values
from engine import Array
from engine.data.datasets import Points
from engine.forward import trace
from engine.network import Network

NETWORK = "moons"
FIRST_BEND = 3  # the stage of the first activation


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


def places_at_stages(model: FixedModel, x: Array) -> list[Array]:
    """Where these points are at each stage. The last, which is the cut, does not move them."""
    *hidden, last = trace(model.network, model.parameters, x)
    return [x, *(at for layer in hidden for at in (layer.product, layer.z, layer.a)), last.input]


def describe_bending(values: Values) -> list[Description]:
    step = step_of(values)
    model, stage = trained(step.scene), step.stages[1]
    names = [each["name"] for each in stage_names(model.network)]
    places = places_at_stages(model, model.points.x)[stage]
    words = [
        f"{places.shape[1]} points of two classes, in {len(places)} dimensions.",
        f"The moves so far: {', '.join(names[1 : stage + 1])}."
        if stage
        else "No move is made yet.",
        f"The grid's lines are {'curved' if stage >= FIRST_BEND else 'straight'}.",
    ]
    if "own-line" in step.marks:
        scores = list(moons_cut_by(values[ANGLE], values[SHIFT]).values())
        words.append(f"Your line gets {scores[bool(stage)]} right.")
    elif stage == len(names) - 1 or "boundary" in step.marks:
        words.append(f"The network gets {model.correct} right.")
    rows = [
        [str(number), pair(place, 2), f"{label:.0f}"]
        for number, (place, label) in enumerate(zip(places.T, model.points.y[0], strict=True), 1)
    ]
    found = [Description(" ".join(words), ["Point", "Place", "Class"], rows)]
    if "followed" in step.marks:
        trip = [pair(place.flat, 3) for place in places_at_stages(model, FOLLOWED)]
        rows = [list(row) for row in zip(names, trip, strict=True)]
        found.insert(0, Description(f"The point P is at {trip[stage]}.", ["After", "P"], rows))
    return found
