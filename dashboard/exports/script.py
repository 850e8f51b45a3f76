"""A model as a short program of its own. A user's text goes in only as string literals."""

from collections.abc import Sequence
from pathlib import Path
from string import Template

from dashboard.messages import Json
from engine.activations import ACTIVATIONS
from engine.data.features import measurement_names
from engine.losses import TOLERANCE

NAMED = 6  # inputs that are arguments of their own

# A test runs each of these against the engine's own.
CODE = {
    "x1": "x1",
    "x2": "x2",
    "x1sq": "x1 * x1",
    "x2sq": "x2 * x2",
    "x1x2": "x1 * x2",
    "sinx1": "np.sin(x1)",
    "sinx2": "np.sin(x2)",
    **{name: activation.spelling.numpy for name, activation in ACTIVATIONS.items()},
}


def _prediction(model: Json) -> str:
    if not model["classes"]:
        answer, (centre, spread) = CODE[model["output"]], model.get("label_scale", (0, 1))
        return answer if (centre, spread) == (0, 1) else f"{centre} + {spread} * {answer}"
    return "z.argmax(axis=-1)" if model["output"] == "softmax" else f"(z > {TOLERANCE}).astype(int)"


def _features(names: Sequence[str]) -> str:
    if tuple(names) == measurement_names(len(names)) and len(names) > 1:
        return ""
    worked_out = ", ".join(CODE[name] for name in names)
    return f"\n    x1, x2 = a[..., 0], a[..., -1]\n    a = np.stack([{worked_out}], axis=-1)"


def script_of(model: Json) -> str:
    def layer(weights: list[list[float]], biases: list[float]) -> str:
        rows = ",\n      ".join(map(str, weights))
        return f"    ([{rows}],\n     {biases}),"

    names = measurement_names(len(model["inputs"]))
    are_few = len(names) <= NAMED
    return Template(Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")).substitute(
        {key: repr(model[key]) for key in ("inputs", "label", "classes", "centre", "spread")},
        usage=(" ".join(names) if are_few else f"{names[0]} ... {names[-1]}").upper(),
        names=", ".join(names) if are_few else "*x",
        meaning="It gives a place in CLASSES." if model["classes"] else "It gives an amount.",
        layers="\n".join(layer(**each) for each in model["layers"]),
        features=_features(model["features"]),
        activation=CODE[model["activation"]],
        scores="z" if model["output"] == "softmax" else "z[..., 0]",
        prediction=_prediction(model),
    )
