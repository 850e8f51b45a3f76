"""What is drawn on each lesson's card."""

from functools import cache

from dash.development.base_component import Component

from dashboard.catalog import course, forms, lesson_file
from dashboard.course.facts import trains_dense
from dashboard.course.pictures import has_picture, model_on_show
from dashboard.course.stored import stored, trained
from dashboard.dense.samples import sample_of
from dashboard.dense.setup import PaintedNetwork, describe_model
from dashboard.lesson_format.lesson import Lesson
from dashboard.settings import links
from dashboard.settings.training import DATA
from dashboard.trainer.components import Thumbnail
from dashboard.ui.components import Html
from dashboard.ui.markup import box, icon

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


def card_picture(lesson: Lesson) -> Component:
    front = lesson.front
    if front.picture.endswith(".svg"):
        drawing = lesson_file(lesson.path).with_name(front.picture).read_text("utf-8")
        return Html(html=drawing, className="thumbnail")
    models = card_models(lesson.path)
    return (
        Thumbnail(models=models, kind=front.picture_kind)
        if models
        else box("thumbnail", icon("book"))
    )
