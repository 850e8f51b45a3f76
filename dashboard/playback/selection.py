"""What the `select` setting names: a unit, a weight, a bias or a point."""

import re
from typing import NamedTuple

from dashboard.formats import unit_name
from dashboard.settings.changes import place_named
from dashboard.settings.kinds import NUMBER
from engine.data.features import FEATURES
from engine.network import Network, ParameterIndex

UNIT = re.compile(r"u([0-9])\.([0-9]{1,2})")
FURTHEST = 1e15


class Unit(NamedTuple):
    layer: int  # 0 for the inputs
    unit: int  # from 1


class Point(NamedTuple):
    x1: float
    x2: float


def selected(name: str, network: Network) -> Unit | ParameterIndex | Point | None:
    """None if this network has no such thing."""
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
        return FEATURES[network.features[unit - 1]].label
    return "output" if layer == len(network.widths) - 1 else unit_name(layer, unit)


def title_of(network: Network, part: Unit | ParameterIndex) -> str:
    symbol = symbol_of(network, part.layer, part.unit)
    if isinstance(part, ParameterIndex):
        if not part.source:
            return f"Bias of {symbol}"
        return f"Weight from {symbol_of(network, part.layer - 1, part.source)} to {symbol}"
    if part.layer == 0:
        return f"Input {symbol}"
    return "Output unit" if symbol == "output" else f"Layer {part.layer}, unit {part.unit}"
