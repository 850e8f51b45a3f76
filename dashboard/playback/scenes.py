"""What the browser needs to paint a network, and that stays the same from frame to frame."""

from typing import NotRequired, TypedDict

from dashboard.playback.data_summary import describe_own
from dashboard.playback.experiments import own_of
from dashboard.playback.fixed_model import FixedModel
from dashboard.playback.messages import pack
from dashboard.playback.selection import Unit, symbol_of, title_of
from dashboard.playback.stage_names import StageName, stage_names
from dashboard.settings.presets import unseen_settings
from dashboard.settings.setting import Values
from engine.data.datasets import Points, Window
from engine.data.splitting import window_around
from engine.experiment import Experiment
from engine.losses import OUTPUTS
from engine.network import Network
from engine.optimizers import OPTIMIZERS


class NetworkShape(TypedDict):
    features: tuple[str, ...]
    widths: tuple[int, ...]
    activation: str
    output: str
    regression: bool
    size: int


class Plane(TypedDict):
    """The flat slice through the measurements that a picture shows."""

    window: tuple[float, ...]
    axes: tuple[int, int]  # the measurements that run across and up
    fixed: list[float]  # a value for every measurement, used for all but those two


class PackedPoints(TypedDict):
    x: list[str]
    y: str


class Model(TypedDict):
    network: NetworkShape
    plane: Plane
    parameters: NotRequired[str]
    train: NotRequired[PackedPoints]
    stages: NotRequired[list[StageName]]


class Axes(TypedDict):
    names: tuple[str, ...]
    window: tuple[float, ...]  # the plane's, in the data's own units


class UnitName(TypedDict):
    symbol: str
    title: str


class Scene(Model):
    test: PackedPoints
    axes: Axes
    units: list[list[UnitName]]
    readouts: dict[str, str]


def packed(points: Points) -> PackedPoints:
    return {"x": [pack(row) for row in points.x], "y": pack(points.y)}


def describe_network(network: Network, window: Window) -> Model:
    shape: NetworkShape = {
        "features": network.features,
        "widths": network.widths,
        "activation": network.activation,
        "output": network.output,
        "regression": network.regression,
        "size": network.size,
    }
    return {"network": shape, "plane": {"window": tuple(window), "axes": (0, 1), "fixed": [0, 0]}}


def describe_model(model: FixedModel) -> Model:
    return {
        **describe_network(model.network, model.window),
        "parameters": pack(model.parameters),
        "train": packed(model.points),
        "stages": stage_names(model.network),
    }


def _axes(values: Values, experiment: Experiment) -> Axes:
    """The network sees standardised measurements. The axes show them as they were given."""
    own = own_of(values)
    if not own:
        return {"names": ("input x₁", "input x₂"), "window": tuple(experiment.data.window)}
    return {"names": own.names, "window": own.window or tuple(window_around(own.points.x))}


def _readouts(values: Values, experiment: Experiment) -> dict[str, str]:
    network, own = experiment.network, own_of(values)
    loss, optimizer = OUTPUTS[network.output], OPTIMIZERS[experiment.hyper.optimizer]
    unseen = [f"{it.label} {it.in_words(values.texts[it.key])}" for it in unseen_settings(values)]
    texts = {
        "parameters": str(network.size),
        "architecture": " → ".join(map(str, network.widths)),
        "loss_name": f"{loss.loss_label}, lowered by {optimizer.label}",
        "confusion_set": "Test points" if experiment.data.test.y.size else "Training points",
        "own": describe_own(own, experiment.data) if own else "",
        "unseen": " · ".join(unseen),
    }
    for label, name in enumerate(own.classes if own else [""] * network.classes):
        texts[f"class{label}"] = f"class {label}" + f": {name}" * (name not in {"", str(label)})
    return texts


def describe_scene(values: Values, experiment: Experiment) -> Scene:
    network, data = experiment.network, experiment.data

    def name(unit: Unit) -> UnitName:
        return {"symbol": symbol_of(network, *unit), "title": title_of(network, unit)}

    return {
        **describe_network(network, data.window),
        "train": packed(data.train),
        "test": packed(data.test),
        "stages": stage_names(network),
        "axes": _axes(values, experiment),
        "units": [
            [name(Unit(layer, unit + 1)) for unit in range(width)]
            for layer, width in enumerate(network.widths)
        ],
        "readouts": _readouts(values, experiment),
    }
