"""What the browser needs to paint a network, and that stays the same from frame to frame."""

from typing import NotRequired, TypedDict

import numpy as np

from dashboard.dense.data_summary import describe_table
from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.planes import Axes, Plane, slice_of, spread_out, whole_plane
from dashboard.dense.selection import Unit, symbol_of, title_of
from dashboard.dense.stage_names import StageName, stage_names
from dashboard.formats import feature_label, shorten, significant
from dashboard.messages import pack
from dashboard.settings import training as s
from dashboard.settings.presets import unseen_settings
from dashboard.settings.setting import Values
from dashboard.settings.sources import class_names, name_on_page, table_in
from engine import Array
from engine.data.datasets import Points
from engine.data.features import measurement_names
from engine.data.tables import FULL_INK
from engine.experiment import Experiment
from engine.losses import OUTPUTS
from engine.network import Network
from engine.optimizers import OPTIMIZERS

FRAME_RATE = 60
MANY_INPUTS = 16  # with more, frames are so large that a third as many are sent
LABEL_LENGTH = 14
BYTE_VALUES = 256
SET_NAMES = {"train": "Training points", "validation": "Validation", "test": "Test points"}


class NetworkShape(TypedDict):
    features: tuple[str, ...]
    widths: tuple[int, ...]
    activation: str
    output: str
    regression: bool
    size: int


class CodedRow(TypedDict):
    levels: str  # its different values
    codes: str  # a byte for each point: its value's place among those


class PackedPoints(TypedDict):
    x: list[str | CodedRow]
    y: str


class PaintedNetwork(TypedDict):
    network: NetworkShape
    plane: Plane
    parameters: NotRequired[str]
    train: NotRequired[PackedPoints]
    stages: NotRequired[list[StageName]]


class UnitName(TypedDict):
    symbol: str
    title: str
    label: str  # to write beside it in the diagram


class SetupSlice(TypedDict):
    """The part of a setup that depends on which inputs are the axes."""

    plane: Plane
    axes: Axes
    stages: list[StageName]
    held: str


class Setup(SetupSlice):
    network: NetworkShape
    train: PackedPoints
    validation: PackedPoints
    test: PackedPoints
    inputs: int
    classes: tuple[str, ...]
    image: list[float]  # if the inputs are pixels, one example's, from 0 to 1
    frame_rate: int
    units: list[list[UnitName]]
    readouts: dict[str, str]


def _packed_row(row: Array) -> str | CodedRow:
    """A measurement with few values, such as a pixel, takes about a quarter of the room."""
    levels = np.unique(row)
    if len(levels) > min(BYTE_VALUES, len(row) / 2):
        return pack(row)
    return {"levels": pack(levels), "codes": pack(levels.searchsorted(row), "u1")}


def packed(points: Points) -> PackedPoints:
    return {"x": [_packed_row(row) for row in points.x], "y": pack(points.y)}


def describe_network(network: Network, plane: Plane) -> PaintedNetwork:
    shape: NetworkShape = {
        "features": network.features,
        "widths": network.widths,
        "activation": network.activation,
        "output": network.output,
        "regression": network.regression,
        "size": network.size,
    }
    return {"network": shape, "plane": plane}


def describe_model(model: FixedModel) -> PaintedNetwork:
    return {
        **describe_network(model.network, whole_plane(model.window)),
        "parameters": pack(model.parameters),
        "train": packed(model.points),
        "stages": stage_names(model.network),
    }


def _readouts(values: Values, experiment: Experiment) -> dict[str, str]:
    network, data = experiment.network, experiment.data
    loss, optimizer = OUTPUTS[network.output], OPTIMIZERS[experiment.hyper.optimizer]
    unseen = [
        f"{setting.label}: {setting.in_words(values.texts[setting.key])}"
        for setting in unseen_settings(values)
    ]
    low, high = (significant(end, 4) for end in data.amounts.undo(np.array([-1.0, 1.0])).flat)
    table = table_in(values)
    texts = {
        "parameters": f"{network.size}",
        "architecture": " → ".join(map(str, network.widths)),
        "loss_name": f"{loss.loss_label}, lowered by {optimizer.label}",
        "confusion_set": SET_NAMES[data.fairest],
        "own": describe_table(values, data),
        "unseen": " · ".join(unseen),
        "amount_low": f"{table.label if table else 'target and output'}: {low}",
        "amount_high": high,
    }
    for name, points in data.sets.items():
        absent = "hidden" if name == "test" and values[s.HIDE_TEST] else "–"
        texts |= {f"{name}_{score}": absent for score in ("loss", "accuracy", "r2", "error")}
        texts[f"{name}_key"] = f"{name} point" if points.y.size else ""
        texts[f"{name}_curve"] = name if points.y.size else ""
    if network.regression and len(data.train.x) == 1:
        texts |= {"curve_key": "the network's answer", "dot_key": "training point"}
    names = class_names(values)
    for label, name in enumerate(names):
        numbered = f"class {label}" + (f": {name}" if name != str(label) else "")
        texts[f"class{label}"] = numbered if len(names) == 2 or not table else name
    return texts


def _unit_name(values: Values, network: Network, unit: Unit) -> UnitName:
    classes, table = class_names(values), table_in(values)
    symbol, title = symbol_of(network, *unit), title_of(network, unit, classes)
    label = symbol if unit.layer == 0 else ""
    if unit.layer == 0 and table and network.features == measurement_names(len(table.inputs)):
        name = name_on_page(values, table.inputs[unit.unit - 1])
        title, label = f"{title}: {name}", shorten(name.partition(" (")[0], LABEL_LENGTH)
    elif unit.layer > len(network.hidden) and network.outputs > 1:
        label = shorten(classes[unit.unit - 1], LABEL_LENGTH)
    return {"symbol": symbol, "title": title, "label": label}


def describe_slice(values: Values, experiment: Experiment) -> SetupSlice:
    plane, axes, held = slice_of(values, experiment.data)
    symbols = [f"input {feature_label(f'x{n + 1}')}" for n in plane["axes"]]
    names = [f"{symbol}: {name}" for symbol, name in zip(symbols, axes["names"], strict=True)]
    stages = stage_names(experiment.network, names if table_in(values) else symbols)
    return {"plane": plane, "axes": axes, "stages": stages, "held": held}


def describe_setup(values: Values, experiment: Experiment) -> Setup:
    network, data, table = experiment.network, experiment.data, table_in(values)
    view = describe_slice(values, experiment)
    return {
        "network": describe_network(network, view["plane"])["network"],
        **view,
        "train": packed(spread_out(data.train, network.regression)),
        "validation": packed(spread_out(data.validation, network.regression)),
        "test": packed(spread_out(data.test, network.regression)),
        "units": [
            [_unit_name(values, network, Unit(layer, unit + 1)) for unit in range(width)]
            for layer, width in enumerate(network.widths)
        ],
        "inputs": len(data.train.x),
        "classes": class_names(values),
        "image": (table.points.x[:, 3] / FULL_INK).tolist() if table and table.side else [],
        "frame_rate": FRAME_RATE if network.widths[0] <= MANY_INPUTS else FRAME_RATE // 3,
        "readouts": _readouts(values, experiment),
    }
