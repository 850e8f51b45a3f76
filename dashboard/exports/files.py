"""What Hand in and Save give: a result link, and files."""

from collections.abc import Sequence

from dashboard.dense.experiments import experiment_link, open_experiment
from dashboard.dense.inspection import WeightsOnShow
from dashboard.dense.reports import SCORE_NAMES, VALIDATION_NAMES, SetScores
from dashboard.exports.data_csv import data_csv
from dashboard.exports.models import as_json, describe_model, result_patch
from dashboard.exports.script import script_of
from dashboard.settings import links
from dashboard.settings.changes import changes_text
from dashboard.settings.history import changes_until
from dashboard.settings.setting import Values
from dashboard.settings.training import Epoch
from dashboard.tables.writing import csv_text
from engine.experiment import Snapshot


class EpochScores(SetScores):
    epoch: Epoch


def are_exact(weights: WeightsOnShow, values: Values) -> bool:
    """Whether the player has come to rest on a frame of these settings."""
    return weights.exact and weights.link == experiment_link(values)


def _snapshot(weights: WeightsOnShow) -> Snapshot:
    return Snapshot(weights.epoch, weights.unpacked()[1], weights.diverged)


def result_link(values: Values, weights: WeightsOnShow) -> str:
    made = changes_until(values, weights.epoch)
    patch = result_patch(_snapshot(weights)) | {"changes": changes_text(made), "embed": "0"}
    return links.write(links.without_secret(values).with_changes(**patch))


def export_files(values: Values, weights: WeightsOnShow) -> dict[str, str]:
    experiment, snapshot = open_experiment(weights.link), _snapshot(weights)
    model = describe_model(links.without_secret(values), experiment, snapshot)
    return {
        "foldlab-model.json": as_json(model),
        "foldlab_model.py": script_of(model),
        "foldlab-data.csv": data_csv(values, experiment, snapshot.parameters),
    }


def history_csv(history: Sequence[EpochScores]) -> str:
    unused = VALIDATION_NAMES if all(row.validation_loss is None for row in history) else ()
    names = [name for name in ("epoch", *SCORE_NAMES) if name not in unused]
    return csv_text([names, *([getattr(row, name) for name in names] for row in history)])
