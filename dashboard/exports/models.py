"""A saved model: JSON that any program can read, and that opens again as a result link."""

import json
from typing import Annotated, Literal

import numpy as np
from pydantic import BaseModel, Field, ValidationError

from dashboard.dense.data_summary import data_summary
from dashboard.errors import RefusedError
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.assignment import ASSIGNMENT, EMBED
from dashboard.settings.checks import network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.results import VERSION, snapshot_text
from dashboard.settings.setting import Values
from dashboard.settings.sources import table_in
from dashboard.settings.training import Epoch
from engine.data.tables import MAX_INPUTS
from engine.experiment import Experiment, Snapshot
from engine.resuming import DIVERGENCE_LIMIT

FORMAT, MODEL_VERSION = "foldlab-model", 2

Number = Annotated[float, Field(ge=-DIVERGENCE_LIMIT, le=DIVERGENCE_LIMIT)]
Row = Annotated[list[Number], Field(max_length=MAX_INPUTS)]


class Layer(BaseModel):
    weights: list[Row] = Field(max_length=16)
    biases: Row


class Header(BaseModel):
    format: Literal["foldlab-model"]
    version: int


class Saved(Header):
    """What loading reads. The other fields repeat the settings, for other programs."""

    settings: dict[str, str] = Field(max_length=100)
    assignment: dict[str, str] = Field(default={}, max_length=100)
    epoch: Epoch
    diverged: bool = False
    layers: list[Layer] = Field(max_length=7)


def _assignment_texts(values: Values) -> dict[str, str]:
    given = ((setting, values.texts.get(setting.key, setting.default)) for setting in ASSIGNMENT)
    return {setting.key: text for setting, text in given if text != setting.default}


def describe_model(values: Values, experiment: Experiment, snapshot: Snapshot) -> Json:
    network, data = experiment.network, experiment.data
    names = data_summary(values, data)
    has_label_scale = network.regression and table_in(values) is not None
    # A program written for version 1 would misread any other model. It can still read these.
    fits_version_1 = len(names["inputs"]) == 2 and network.outputs == 1 and not has_label_scale
    return {
        "format": FORMAT,
        "version": 1 if fits_version_1 else MODEL_VERSION,
        "epoch": snapshot.epoch,
        "diverged": snapshot.diverged,
        **{key: names[key] for key in ("inputs", "label", "classes")},
        "centre": data.scale.centre.ravel().tolist(),
        "spread": data.scale.spread.ravel().tolist(),
        **({"label_scale": [part.item() for part in data.amounts]} if has_label_scale else {}),
        "features": network.features,
        "activation": network.activation,
        "output": network.output,
        "layers": [
            {"weights": W.tolist(), "biases": b.ravel().tolist()}
            for W, b in network.layers(snapshot.parameters)
        ],
        "settings": {setting.key: values.texts[setting.key] for setting in s.RUN},
        "assignment": _assignment_texts(values),
    }


def result_patch(snapshot: Snapshot) -> dict[str, str]:
    epoch = str(snapshot.epoch + snapshot.diverged)
    return {"result": VERSION, "epoch": epoch, "weights": snapshot_text(snapshot)}


def link_to_model(text: str, on_show: Values | None = None) -> str:
    """It opens in the assignment that is `on_show`, or else in the one that it was saved in."""
    try:
        version = Header.model_validate_json(text).version
        if not 1 <= version <= MODEL_VERSION:
            raise RefusedError(
                f"This model is in format {version}, and this Foldlab reads up to "
                f"{MODEL_VERSION}. Upgrade Foldlab to open it."
            )
        saved = Saved.model_validate_json(text)
    except ValidationError:
        raise RefusedError("This is not a whole Foldlab model. It may be cut short.") from None
    assignment = (on_show and _assignment_texts(on_show)) or saved.assignment
    embed = {EMBED.key: on_show.texts[EMBED.key]} if on_show else {}
    values = links.read_pairs(PLAYGROUND, (saved.settings | assignment | embed).items())
    if values.refusal or values.notices:
        raise RefusedError(f"This model has been altered. {values.refusal or values.notices[0]}")
    found = [([*map(len, layer.weights)], len(layer.biases)) for layer in saved.layers]
    if found != [
        ([slot.inputs] * slot.units, slot.units) for slot in network_of(values).layer_slices
    ]:
        raise RefusedError("This model's layers do not fit its settings.")
    pieces = [np.append(layer.weights, layer.biases) for layer in saved.layers]
    snapshot = Snapshot(saved.epoch, np.concatenate(pieces), saved.diverged)
    return links.write(values.with_changes(**result_patch(snapshot)), keep_points=True)


def as_json(model: Json) -> str:
    return json.dumps(model, indent=1, ensure_ascii=False) + "\n"
