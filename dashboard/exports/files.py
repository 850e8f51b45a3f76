"""What leaves the playground (links, files, QR codes), and what comes back into it."""

import re

import numpy as np
import pandas as pd
import segno

from dashboard.exports.models import as_json, describe_model, link_to_model, result_patch
from dashboard.exports.script import script_of
from dashboard.marking.ranking import as_text
from dashboard.playback.data_summary import class_names
from dashboard.playback.experiments import experiment_of, own_of, read_whole
from dashboard.playback.inspection import WeightsOnShow
from dashboard.playback.messages import Json, LinkRequest, RefusedError, unpack
from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND, on_this_server
from dashboard.settings.kinds import NUMBER
from dashboard.settings.own import Own
from dashboard.settings.tensorflow import fragment_of
from dashboard.tables.cells import text_of
from dashboard.tables.uploads import Upload
from engine import Array
from engine.data.datasets import Points
from engine.experiment import Experiment, Snapshot
from engine.forward import score
from engine.losses import OUTPUTS, is_class_one

LONGEST_QR = 1000  # characters; a finer code cannot be read across a room


def _data_csv(experiment: Experiment, own: Own | None, parameters: Array) -> str:
    """The label comes last, so that the file can be opened again as own data."""
    network, data = experiment.network, experiment.data
    names = [str(as_text(name)) for name in own.names] if own else ["x1", "x2"]
    label = str(as_text(own.label)) if own and own.label else "label"
    classes = np.array([it if NUMBER.fullmatch(it) else as_text(it) for it in class_names(own)])

    def rows(which: str, points: Points) -> pd.DataFrame:
        x, z = points.x, score(network, parameters, points.x)[0]
        if own:
            # Find each given value again, as working back would leave rounding dust.
            given = np.sort(own.points.x)
            scaled = data.scale.apply(given)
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


def export_files(request: WeightsOnShow) -> Json:
    values = read_whole(PLAYGROUND, request.link)
    experiment = experiment_of(values)
    network = experiment.network
    parameters = unpack(request.parameters, (network.size,))
    snapshot = Snapshot(request.epoch, parameters, request.diverged)
    model = describe_model(values, experiment, snapshot)
    return {
        "patch": result_patch(snapshot),
        "files": {
            "foldlab-model.json": as_json(model),
            "foldlab_model.py": script_of(model, network.regression),
            "foldlab-data.csv": _data_csv(experiment, own_of(values), parameters),
        },
    }


def qr_code(request: LinkRequest) -> Json:
    link = request.link
    notices = links.read(PLAYGROUND, link).notices
    if len(link) > LONGEST_QR or not link.isascii():
        why = (
            f"This link has {len(link):,} characters, too many for a QR code that a phone can read "
            f"across a room. The limit is {LONGEST_QR:,}. Post the link instead."
        )
        return {"why": why, "notices": notices}
    code = segno.make_qr(link, error="l")
    return {
        "image": code.svg_data_uri(light="#fff", omitsize=True),
        "notices": notices,
        "heavy": True,
    }


def reopen(request: Upload) -> Json:
    """Where to go, on this server, for a saved model or a link from anywhere."""
    text = text_of(request.content).strip() if request.content.strip() else ""
    if text.startswith("{"):
        return {"link": link_to_model(text).lstrip("/")}
    text = text.strip("<>\"'")
    if (fragment := fragment_of(text)) is not None:
        return {"link": f"playground#{fragment}"}
    path = links.path_of(text)
    if path in FORMS and (path != "/" or re.search("[?#]", text)):
        return {"link": on_this_server(text)}
    raise RefusedError("This is not a saved model, a Foldlab link or a TensorFlow Playground link.")
