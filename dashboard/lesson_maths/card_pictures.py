"""What is drawn on each lesson's card, and each dataset's button."""

from functools import cache

import numpy as np

from dashboard.lesson_maths import apples
from dashboard.lesson_maths.start import crate_scene
from dashboard.lesson_maths.stored import stored, trained
from dashboard.lessons.course import course
from dashboard.playback.experiments import data_of
from dashboard.playback.fixed_model import FixedModel
from dashboard.playback.inspection import trained_weights
from dashboard.playback.planes import slice_of, spread_out, whole_plane
from dashboard.playback.scenes import Model, describe_model, describe_network, packed
from dashboard.settings import geometry as g
from dashboard.settings import links
from dashboard.settings.forms import FORMS, PLAYGROUND
from dashboard.settings.setting import Values
from dashboard.settings.sources import is_regression, table_in
from dashboard.settings.start import ROUNDS
from dashboard.settings.training import DATA
from engine.data.datasets import Points, Window
from engine.network import Network

WALL = 9  # seeds


def model_on_show(values: Values) -> FixedModel:
    """The network that a page shows with these settings."""
    if g.SCOPE.key in values.texts:
        return apples.folding([values[entry] for entry in g.MATRIX])
    if ROUNDS.key in values.texts:
        return crate_scene(values).model
    if g.W1.key in values.texts:
        return apples.scene_of(values).model
    run, parameters = trained_weights(values).unpacked()
    return FixedModel(run.network, parameters, run.data.train, run.data.window)


@cache
def sample_of(name: str) -> Model:
    """Some points of a dataset."""
    values = links.read(PLAYGROUND, f"?data={name}&points=90&test_points=0")
    data = data_of(values)
    some = Points(*(rows[:, :: 1 + data.train.y.size // 100] for rows in data.train))
    plane, table = slice_of(values, data).plane, table_in(values)
    shown = Points(spread_out(some, is_regression(values)).x[list(plane["axes"])], some.y)
    if table and table.side:  # one example's pixels, as points
        rows, columns = np.nonzero(table.points.x[:, 3].reshape(table.side, -1) > 6)
        shown = Points(np.array([columns, -rows]) * 1.0, np.zeros((1, rows.size)))
        plane["window"] = (-1, table.side, -table.side, 1)
    window = Window(*plane["window"])
    return {
        **describe_network(Network(regression=is_regression(values)), whole_plane(window)),
        # Three digits are enough for a thumbnail, and compress to half the size.
        "train": packed(Points(*(rows.astype(np.float16).astype(float) for rows in shown))),
    }


@cache
def card_models(path: str) -> list[Model]:
    front = course()[path].front
    if front.picture in stored()["networks"]:
        return [describe_model(trained(front.picture))]
    link = front.picture or path
    values = links.read(FORMS[links.path_of(link)], link)
    if front.picture_kind == "points":
        return [sample_of(values[DATA])]
    seeds = [values.with_changes(seed=str(seed)) for seed in range(WALL)]
    return [
        describe_model(model_on_show(each))
        for each in (seeds if front.picture_kind == "wall" else [values])
    ]
