"""Many networks' boundaries, as the small pictures of a wall."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dashboard.caching import digest
from dashboard.dense.experiments import data_of
from dashboard.dense.planes import slice_of, spread_out
from dashboard.dense.setup import PaintedNetwork, describe_network, packed
from dashboard.messages import Json
from dashboard.settings.checks import network_of
from dashboard.settings.setting import Values
from engine.data.datasets import Points

POINTS_SHOWN = 200
NUMBERS_SHOWN = 1000  # of the points' measurements, as a digit has 64


class Boundary(NamedTuple):
    model: PaintedNetwork
    caption: str


def small_model(values: Values) -> PaintedNetwork:
    """All but its parameters."""
    data, network = data_of(values), network_of(values)
    every = 1 + max((data.train.y.size - 1) // POINTS_SHOWN, data.train.x.size // NUMBERS_SHOWN)
    some = Points(*(rows[:, ::every] for rows in data.train))
    return {
        **describe_network(network, slice_of(values, data).plane),
        "train": packed(spread_out(some, network.regression)),
    }


def wall_of(tiles: Iterable[tuple[Boundary, Mapping[str, object]]]) -> Json:
    """For a BoundaryWall. Each boundary comes with more of its tile's fields.

    A class mostly has the same points, and the same few shapes, so each of those is sent once.
    """
    parts: Json = {}

    def shared(part: object) -> str:
        parts[key := digest(part).hex()[:12]] = part
        return key

    found = [
        {
            "shape": shared({"network": model["network"], "plane": model["plane"]}),
            "points": shared(model["train"]),
            "parameters": model["parameters"],
            "caption": caption,
            **more,
        }
        for (model, caption), more in tiles
    ]
    return {"tiles": found, "parts": parts}
