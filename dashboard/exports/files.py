"""What Hand in and Save give: a result link, and files."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from dashboard.exports.models import as_json, describe_model, result_patch
from dashboard.exports.script import script_of
from dashboard.marking.ranking import as_text
from dashboard.playback.data_summary import class_names
from dashboard.playback.experiments import (
    experiment_link,
    open_experiment,
    own_of,
)
from dashboard.playback.inspection import WeightsOnShow
from dashboard.playback.messages import Epoch, Message
from dashboard.settings import links
from dashboard.settings.changes import changes_text
from dashboard.settings.kinds import NUMBER
from dashboard.settings.own import Own
from dashboard.settings.setting import Values
from dashboard.settings.training import CHANGES
from engine import Array
from engine.data.datasets import Points
from engine.experiment import Experiment, Snapshot
from engine.forward import score
from engine.losses import OUTPUTS, is_class_one


class EpochScores(Message):
    epoch: Epoch
    train_loss: float | None
    test_loss: float | None
    train_accuracy: float | None
    test_accuracy: float | None


def _data_csv(experiment: Experiment, own: Own | None, parameters: Array) -> str:
    """The label comes last, so that the file can be opened again as own data."""
    network, data = experiment.network, experiment.data
    names = [str(as_text(name)) for name in own.names] if own else ["x1", "x2"]
    label = str(as_text(own.label)) if own and own.label else "label"
    classes = np.array([it if NUMBER.fullmatch(it) else as_text(it) for it in class_names(own)])

    def rows(which: str, points: Points) -> pd.DataFrame:
        x, z = points.x, score(network, parameters, points.x)[0]
        if own and data.centre is not None and data.spread is not None:
            # Find each given value again, as working back would leave rounding dust.
            given = np.sort(own.points.x)
            scaled = (given - data.centre) / data.spread
            x = np.array([given[k][np.searchsorted(scaled[k], x[k])] for k in (0, 1)])
        if network.regression:
            answers = [OUTPUTS[network.output].answer(z), points.y[0]]
        else:
            answers = [classes[it.astype(int)] for it in (is_class_one(z), points.y[0])]
        columns = [*x, [which] * z.size, z, *answers]
        return pd.DataFrame(dict(enumerate(columns)))

    table = pd.concat([rows("train", data.train), rows("test", data.test)])
    header = [*names, "set", "score", "prediction", label]
    return table.to_csv(index=False, header=header, lineterminator="\n")


def are_exact(weights: WeightsOnShow, values: Values) -> bool:
    """Whether the player has come to rest on a frame of these settings."""
    return weights.exact and weights.link == experiment_link(values)


def _snapshot(weights: WeightsOnShow) -> Snapshot:
    return Snapshot(weights.epoch, weights.unpacked()[1], weights.diverged)


def result_link(values: Values, weights: WeightsOnShow) -> str:
    made = [change for change in values[CHANGES] if change.epoch <= weights.epoch]
    patch = result_patch(_snapshot(weights)) | {"changes": changes_text(made), "embed": "0"}
    return links.write(values.with_changes(**patch))


def export_files(values: Values, weights: WeightsOnShow) -> dict[str, str]:
    experiment, snapshot = open_experiment(weights.link), _snapshot(weights)
    model = describe_model(values, experiment, snapshot)
    return {
        "foldlab-model.json": as_json(model),
        "foldlab_model.py": script_of(model, experiment.network.regression),
        "foldlab-data.csv": _data_csv(experiment, own_of(values), snapshot.parameters),
    }


def history_csv(history: Sequence[EpochScores]) -> str:
    table = pd.DataFrame(map(dict, history), columns=list(EpochScores.model_fields))
    return table.to_csv(index=False, lineterminator="\n")
