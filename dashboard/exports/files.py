"""What leaves the playground (links, files, QR codes), and what comes back into it."""

import re

import segno

from dashboard.exports.data_csv import data_csv
from dashboard.exports.models import as_json, describe_model, link_to_model, result_patch
from dashboard.exports.script import script_of
from dashboard.playback.experiments import experiment_of, read_whole
from dashboard.playback.inspection import WeightsOnShow
from dashboard.playback.messages import Json, LinkRequest, RefusedError, unpack
from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND, on_this_server
from dashboard.settings.tensorflow import fragment_of
from dashboard.tables.cells import text_of
from dashboard.tables.uploads import Upload
from engine.experiment import Snapshot

LONGEST_QR = 1000  # characters; a finer code cannot be read across a room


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
            "foldlab_model.py": script_of(model),
            "foldlab-data.csv": data_csv(values, experiment, parameters),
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
