"""A model as a short program of its own. A user's text goes in only as string literals."""

from pathlib import Path
from string import Template

from dashboard.playback.messages import Json
from engine.activations import LEAK
from engine.losses import TOLERANCE

# A test runs each of these against the engine's own.
CODE = {
    "x1": "x1",
    "x2": "x2",
    "x1sq": "x1 * x1",
    "x2sq": "x2 * x2",
    "x1x2": "x1 * x2",
    "sinx1": "np.sin(x1)",
    "sinx2": "np.sin(x2)",
    "linear": "z",
    "relu": "np.maximum(z, 0)",
    "leaky": f"np.maximum(z, {LEAK} * z)",
    "tanh": "np.tanh(z)",
    "sigmoid": "0.5 + 0.5 * np.tanh(z / 2)",
}


def script_of(model: Json, regression: bool) -> str:
    def layer(weights: list[list[float]], biases: list[float]) -> str:
        rows = ",\n      ".join(map(str, weights))
        return f"    ([{rows}],\n     {biases}),"

    amount = CODE[model["output"]].replace("z", "score(x1, x2)")
    return Template(Path(__file__).with_suffix(".txt").read_text(encoding="utf-8")).substitute(
        meaning="It gives an amount." if regression else "It gives a place in CLASSES.",
        inputs=repr(model["inputs"]),
        label=repr(model["label"]),
        classes=repr(model["classes"]),
        centre=model["centre"],
        spread=model["spread"],
        layers="\n".join(layer(**each) for each in model["layers"]),
        features=", ".join(CODE[name] for name in model["features"]),
        activation=CODE[model["activation"]],
        prediction=amount if regression else f"(score(x1, x2) > {TOLERANCE}).astype(int)",
    )
