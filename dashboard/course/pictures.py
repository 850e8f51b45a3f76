"""The network that a page shows, for a small picture of it."""

from collections.abc import Iterable

from dashboard.catalog import forms, page_of
from dashboard.course.challenges import LONGEST_TRAINING
from dashboard.course.facts import training_seconds
from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.inspection import trained_weights
from dashboard.dense.setup import PaintedNetwork, describe_model
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import EPOCH


def has_picture(form: Form) -> bool:
    return form is PLAYGROUND or page_of(form).picture is not None


def model_on_show(values: Values) -> FixedModel:
    if picture := page_of(values.form).picture:
        return picture(values)
    run, parameters = trained_weights(values).unpacked()
    return FixedModel(run.network, parameters, run.data.train, run.data.window)


def small_pictures(addresses: Iterable[str]) -> list[PaintedNetwork | None]:
    """None for a page that has no boundary to draw, or once the time for training is spent."""
    found: list[PaintedNetwork | None] = []
    seconds_left = LONGEST_TRAINING
    for address in addresses:
        found.append(None)
        path = links.path_of(address)
        if path not in forms() or not has_picture(forms()[path]) or seconds_left < 0:
            continue
        values = links.read(forms()[path], address)
        if values.refusal:
            continue
        if values.form is PLAYGROUND:
            seconds_left -= training_seconds(values, int(values[EPOCH]))
        if seconds_left >= 0 and len((model := model_on_show(values)).points.x) == 2:
            found[-1] = describe_model(model)
    return found
