"""Small pictures of the states in which challenges were judged."""

from collections.abc import Iterable

from dashboard.coursework.challenges import LONGEST_TRAINING
from dashboard.coursework.facts import training_seconds
from dashboard.lesson_maths.card_pictures import model_on_show
from dashboard.playback.scenes import Model, describe_model
from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND
from dashboard.settings.training import EPOCH

WITH_A_BOUNDARY = {PLAYGROUND.path, "/start", "/neuron", "/xor", "/matrix"}


def small_pictures(addresses: Iterable[str]) -> list[Model | None]:
    """None for a page that has no boundary to draw, or once the time for training is spent."""
    found: list[Model | None] = []
    seconds_left = LONGEST_TRAINING
    for address in addresses:
        found.append(None)
        path = links.path_of(address)
        if path not in WITH_A_BOUNDARY or seconds_left < 0:
            continue
        values = links.read(FORMS[path], address)
        if values.refusal:
            continue
        if values.form is PLAYGROUND:
            seconds_left -= training_seconds(values, int(values[EPOCH]))
        if seconds_left >= 0 and len((model := model_on_show(values)).points.x) == 2:
            found[-1] = describe_model(model)
    return found
