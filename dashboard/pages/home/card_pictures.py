"""What is drawn on each lesson's card."""

from functools import cache

from dashboard.catalog import course, forms
from dashboard.course.facts import trains_dense
from dashboard.course.pictures import has_picture, model_on_show
from dashboard.course.stored import stored, trained
from dashboard.dense.samples import sample_of
from dashboard.dense.setup import PaintedNetwork, describe_model
from dashboard.settings import links
from dashboard.settings.training import DATA

WALL = 9  # seeds


@cache
def card_models(path: str) -> list[PaintedNetwork]:
    """None for a lesson that shows no network, and names no other `picture`."""
    front = course()[path].front
    if front.picture in stored()["networks"]:
        return [describe_model(trained(front.picture))]
    link = front.picture or path
    values = links.read(forms()[links.path_of(link)], link)
    if not (trains_dense(values) or has_picture(values.form)):
        return []
    if front.picture_kind == "points":
        return [sample_of(values[DATA])]
    seeds = [values.with_changes(seed=str(seed)) for seed in range(WALL)]
    return [
        describe_model(model_on_show(each))
        for each in (seeds if front.picture_kind == "wall" else [values])
    ]
