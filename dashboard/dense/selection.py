"""What the `select` setting names: a unit, a weight, a bias, a point or a cell."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.formats import SUBSCRIPTS, feature_label, unit_name
from dashboard.settings.changes import place_named
from dashboard.settings.kinds import NUMBER
from engine.network import Network, ParameterIndex

UNIT = re.compile(r"u([0-9])\.([0-9]{1,2})")
CELL = re.compile(r"c([0-9])\.([0-9])")
FURTHEST = 1e15


class Unit(NamedTuple):
    layer: int  # 0 for the inputs
    unit: int  # from 1


class Point(NamedTuple):
    across: float
    up: float


class ConfusionCell(NamedTuple):
    """Of the confusion table."""

    label: int
    called: int


def selected(name: str, network: Network) -> Unit | ParameterIndex | Point | ConfusionCell | None:
    """None if this network has no such thing."""
    if match := CELL.fullmatch(name):
        cell = ConfusionCell(int(match[1]), int(match[2]))
        return cell if max(cell) < network.classes and not network.regression else None
    if match := UNIT.fullmatch(name):
        unit = Unit(int(match[1]), int(match[2]))
        exists = unit.layer < len(network.widths) and 1 <= unit.unit <= network.widths[unit.layer]
        return unit if exists else None
    parts = name.lower().split(",")
    if len(parts) == 2 and all(NUMBER.fullmatch(part.strip()) for part in parts):
        point = Point(*map(float, parts))
        return point if max(map(abs, point)) < FURTHEST else None
    place = place_named(name)
    return place if place in network.places else None


def symbol_of(network: Network, layer: int, unit: int) -> str:
    """The symbol for a unit's output."""
    if layer == 0:
        return feature_label(network.features[unit - 1])
    if layer <= len(network.hidden):
        return unit_name(layer, unit)
    return "output" if network.outputs == 1 else f"score{str(unit - 1).translate(SUBSCRIPTS)}"


def title_of(network: Network, part: Unit | ParameterIndex, classes: Sequence[str]) -> str:
    symbol = symbol_of(network, part.layer, part.unit)
    if isinstance(part, ParameterIndex):
        if not part.source:
            return f"Bias of {symbol}"
        return f"Weight from {symbol_of(network, part.layer - 1, part.source)} to {symbol}"
    if part.layer == 0:
        return f"Input {symbol}"
    if part.layer <= len(network.hidden):
        return f"Layer {part.layer}, neuron {part.unit}"
    return "Output neuron" if network.outputs == 1 else f"Score for “{classes[part.unit - 1]}”"
