"""What /matrix shows of one matrix: its stages, and the apples' arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

import numpy as np

from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.stage_names import Stop, stops_at
from dashboard.dense.stages import Stages, stages_of
from dashboard.description import Description
from dashboard.formats import factor, figure, pair, significant
from dashboard.messages import Json
from dashboard.scenes.apples.model import NAMES, folding
from dashboard.scenes.apples.settings import MATRIX
from dashboard.settings.setting import Values
from dashboard.settings.viewing import STAGE
from engine.analysis.geometry import linear_regions
from engine.forward import trace

STOPS: dict[str, list[Stop]] = {
    "vector": stops_at(["Input", "Multiply by W"]),
    "grid": stops_at(["Input", "Multiply by W", "Apply ReLU"]),
}
# With no bias to add, and the cut drawn on arrival, three of the stages are enough.
SHOWN = {0: "input x", 2: "after W: z", 3: "after ReLU: h"}


class MatrixView(TypedDict):
    scene: Stages
    names: list[str]
    chosen: int
    whole: bool
    reach: float
    is_flat: bool  # whether W leaves only a line
    sums: list[str]  # the chosen apple's arithmetic at each stop
    between: list[str]  # on the way to the next: {0} and {1} are the two arrows, and {2} the apple


class MatrixFacts(NamedTuple):
    rank: str
    determinant: str
    correct: str
    rows: list[list[str]]  # each apple's name, x, z, h and score


def chosen_apple(show: str, apple: str) -> str:
    return apple if apple != "auto" else "c" if show == "grid" else "a"


def matrix_view(entries: Sequence[float], show: str, apple: str) -> MatrixView:
    network, parameters, points, window = model = folding(entries)
    layer, whole = trace(network, parameters, points.x)[0], show == "grid"
    boundary = np.hstack([np.empty((2, 0)), *linear_regions(network, parameters, window).boundary])
    # ReLU bends a grid line at one place, and the painter joins the points with straight lines.
    scene = stages_of("", model, 8, 8, {"basis": np.eye(2), "boundary": boundary})
    scene["stages"] = [
        {**scene["stages"][n], "operation": "", "axes": [f"{axis}₁", f"{axis}₂"]}
        for n, axis in SHOWN.items()
    ]
    chosen = NAMES.index(chosen_apple(show, apple).upper())
    name, x, z, h = NAMES[chosen], *(rows[:, chosen] for rows in (points.x, layer.z, layer.a))

    def combined(first: str, second: str, total: str) -> str:
        return f"{factor(x[0])} × {first} + {factor(x[1])} × {second} = {total}"

    furthest = (
        np.abs(layer.W).sum(axis=1).max() if whole else np.abs([*layer.W.flat, *layer.z.flat]).max()
    )
    return {
        "scene": scene,
        "names": list(NAMES),
        "chosen": chosen,
        "whole": whole,
        "reach": (1.05 if whole else 1.3) * max(1.0, float(furthest)),
        "is_flat": bool(np.linalg.matrix_rank(layer.W) < 2),
        "sums": [
            f"{name} = {combined('(1, 0)', '(0, 1)', pair(x))}",
            f"{name} → {combined(pair(layer.W[:, 0]), pair(layer.W[:, 1]), pair(z))}",
            f"{name} → ReLU{pair(z)} = {pair(h)}",
        ],
        "between": [
            f"{name} on its way: {combined('({0})', '({1})', '({2})')}",
            f"{name} on its way: ({{2}})",
        ],
    }


def matrix_facts(entries: Sequence[float]) -> MatrixFacts:
    network, parameters, points, _ = model = folding(entries)
    hidden, output = trace(network, parameters, points.x)
    rank = np.linalg.matrix_rank(hidden.W)
    columns = (points.x.T, hidden.z.T, hidden.a.T, output.z.flat, model.right)
    rows = [
        [name, pair(x), pair(z), pair(h), figure(score) + ("" if right else " (wrong)")]
        for name, x, z, h, score, right in zip(NAMES, *columns, strict=True)
    ]
    determinant = significant(float(np.linalg.det(hidden.W))) if rank == 2 else "0"
    return MatrixFacts(str(rank), determinant, model.correct, rows)


def layer_of(values: Values) -> FixedModel:
    return folding([values[entry] for entry in MATRIX])


def layer_facts(values: Values) -> Json:
    network, parameters, points, _ = layer_of(values)
    layer = trace(network, parameters, points.x)[0]
    places = {name: ", ".join(map(pair, x.T)) for name, x in (("z", layer.z), ("h", layer.a))}
    arrows = {"yellow_arrow": pair(layer.W[:, 0]), "blue_arrow": pair(layer.W[:, 1])}
    return matrix_facts([values[entry] for entry in MATRIX])._asdict() | places | arrows


def describe_layer(values: Values) -> list[Description]:
    found = layer_facts(values)
    stage = ("before the matrix", "after the matrix", "after ReLU")[min(int(values[STAGE]), 2)]
    words = (
        f"The four apples, {stage}. The matrix sends the yellow arrow to {found['yellow_arrow']}, "
        f"and the blue arrow to {found['blue_arrow']}. It sends A, B, C and D to {found['z']}."
    )
    if found["rank"] != "2":
        words += " So it puts the whole plane on one line."
    return [
        Description(
            words, ["Apple", "Input", "After the matrix", "After ReLU", "Score"], found["rows"]
        )
    ]
