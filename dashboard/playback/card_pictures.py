"""The networks that the home page draws on each lesson's card."""

from functools import cache

from dashboard.lessons.course import course
from dashboard.playback import apples
from dashboard.playback.experiments import experiment_of
from dashboard.playback.fixed_model import FixedModel
from dashboard.playback.scenes import Model, describe_model
from dashboard.playback.stored import stored, trained
from dashboard.settings import geometry as g
from dashboard.settings import links
from dashboard.settings.forms import FORMS
from dashboard.settings.setting import Values
from dashboard.settings.training import EPOCH

WALL = 9  # seeds


def model_on_show(values: Values) -> FixedModel:
    """The network that a page shows with these settings."""
    if g.SCOPE.key in values.texts:
        return apples.folding([values[entry] for entry in g.MATRIX])
    if g.W1.key in values.texts:
        return apples.scene_of(values).model
    run = experiment_of(values)
    parameters = run.advance(run.initial_state(), values[EPOCH]).parameters
    return FixedModel(run.network, parameters, run.data.train, run.data.window)


@cache
def card_models(path: str) -> list[Model]:
    front = course()[path].front
    if front.picture in stored()["networks"]:
        return [describe_model(trained(front.picture))]
    link = front.picture or path
    values = links.read(FORMS[links.path_of(link)], link)
    seeds = [values.with_changes(seed=str(seed)) for seed in range(WALL)]
    return [
        describe_model(model_on_show(each))
        for each in (seeds if front.picture_kind == "wall" else [values])
    ]
