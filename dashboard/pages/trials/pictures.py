"""What the browser needs to draw each run of a trial, and to open it in the playground."""

from typing import TypedDict

from dashboard.dense.experiments import data_of
from dashboard.dense.planes import slice_of
from dashboard.dense.setup import PaintedNetwork, describe_network
from dashboard.pages.trials.progress import FinishedRun
from dashboard.settings import links
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.trials.cells import Cell, settled


class RunPicture(TypedDict):
    seeds: str  # its part of the link
    title: str
    status: str
    parameters: str


class CellPictures(TypedDict):
    label: str
    model: PaintedNetwork
    before: str  # with a run's seeds between them, these two make its link
    after: str
    runs: list[RunPicture]


def _around_seeds(cell: Cell) -> tuple[str, str]:
    unseeded = settled(cell).with_changes(seed="0", data_seed="0")
    address, mark, fragment = links.write(unseeded, PLAYGROUND, keep_points=True).partition("#")
    return address + ("&" if "?" in address else "?"), mark + fragment


def _seeds(seed: int, data_seed: int) -> str:
    return f"seed={seed}&data_seed={data_seed}"


def run_link(cell: Cell, seed: int, data_seed: int) -> str:
    """The playground link that trains this very run."""
    return _seeds(seed, data_seed).join(_around_seeds(cell))


def cell_pictures(cell: Cell, prefix: str) -> CellPictures:
    """`prefix` is the path under which the app is served."""
    own, (before, after) = settled(cell), _around_seeds(cell)
    return {
        "label": cell.label,
        "model": describe_network(network_of(own), slice_of(own, data_of(own)).plane),
        "before": prefix.rstrip("/") + before,
        "after": after,
        "runs": [],
    }


def run_picture(run: FinishedRun) -> RunPicture:
    seed, data_seed, status = run.outcome.seed, run.outcome.data_seed, run.outcome.status
    return {
        "seeds": _seeds(seed, data_seed),
        "title": f"Seed {seed}, data seed {data_seed}: {status}",
        "status": status,
        "parameters": run.parameters,
    }
