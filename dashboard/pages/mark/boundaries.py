"""What each student's network learned, as pictures that do not say whose they are."""

from collections.abc import Sequence
from typing import NamedTuple

from dashboard.dense.experiments import data_of
from dashboard.dense.planes import slice_of, spread_out
from dashboard.dense.setup import PaintedNetwork, describe_network, packed
from dashboard.marking.marks import Mark, result_of
from dashboard.marking.ranking import Marked, ranked
from dashboard.settings.checks import network_of
from dashboard.settings.setting import Values
from dashboard.trials.text import score_words
from engine.data.datasets import Points

POINTS_SHOWN = 200
NUMBERS_SHOWN = 1000  # of the points' measurements, as a digit has 64


class Boundary(NamedTuple):
    model: PaintedNetwork
    caption: str


def _boundary(link: str, mark: Mark, assignment: Values | None) -> Boundary:
    result = result_of(link, assignment)
    data, network = data_of(result), network_of(result)
    every = 1 + max((data.train.y.size - 1) // POINTS_SHOWN, data.train.x.size // NUMBERS_SHOWN)
    some = Points(*(rows[:, ::every] for rows in data.train))
    model: PaintedNetwork = {
        **describe_network(network, slice_of(result, data).plane),
        "parameters": mark.packed_weights,
        "train": packed(spread_out(some, network.regression)),
    }
    names = "test_accuracy", "train_accuracy", "test_loss", "train_loss"
    name = next((name for name in names if getattr(mark, name) is not None), names[0])
    score = ("loss " if "loss" in name else "") + score_words(getattr(mark, name), name)
    return Boundary(model, f"{'-'.join(map(str, network.widths))} · {score}")


def boundaries(rows: Sequence[Marked], assignment: Values | None) -> list[Boundary]:
    """One for each result that counts, in an order that follows neither the list nor the ranks."""
    ranking = ranked(rows, assignment)
    counted = [
        rows[at] for at, row in zip(ranking.places, ranking.rows, strict=True) if row["rank"]
    ]
    marks = [(row.mark, row.link) for row in counted if row.mark]
    marks.sort(key=lambda pair: pair[0].fingerprint)
    return [_boundary(link, mark, assignment) for mark, link in marks]
