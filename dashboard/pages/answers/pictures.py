"""Small pictures of the states in which challenges were judged."""

from collections.abc import Iterable

from dashboard.catalog import forms
from dashboard.course.challenges import LONGEST_TRAINING
from dashboard.course.facts import training_seconds
from dashboard.course.pictures import has_picture, model_on_show
from dashboard.dense.setup import PaintedNetwork, describe_model
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.training import EPOCH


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
