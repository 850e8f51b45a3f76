"""A few points of each dataset, for its button."""

from functools import cache

import numpy as np

from dashboard.dense.experiments import data_of
from dashboard.dense.planes import slice_of, spread_out, whole_plane
from dashboard.dense.setup import PaintedNetwork, describe_network, packed
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.sources import is_regression, table_in
from engine.data.datasets import Points, Window
from engine.network import Network


@cache
def sample_of(name: str) -> PaintedNetwork:
    """Some points of a dataset."""
    values = links.read(PLAYGROUND, f"?data={name}&points=90&test_points=0")
    data = data_of(values)
    some = Points(*(rows[:, :: 1 + data.train.y.size // 100] for rows in data.train))
    plane, table = slice_of(values, data).plane, table_in(values)
    shown = Points(spread_out(some, is_regression(values)).x[list(plane["axes"])], some.y)
    if table and table.side:  # one example's pixels, as points
        rows, columns = np.nonzero(table.points.x[:, 3].reshape(table.side, -1) > 6)
        shown = Points(np.array([columns, -rows]) * 1.0, np.zeros((1, rows.size)))
        plane["window"] = (-1, table.side, -table.side, 1)
    window = Window(*plane["window"])
    return {
        **describe_network(Network(regression=is_regression(values)), whole_plane(window)),
        # Three digits are enough for a thumbnail, and compress to half the size.
        "train": packed(Points(*(rows.astype(np.float16).astype(float) for rows in shown))),
    }
