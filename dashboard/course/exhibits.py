"""Tables and drawings that stand in a lesson's text."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import ROOT
from dashboard.course.activation_sketch import activation_sketch
from dashboard.course.stored import stored
from dashboard.course.trial_table import summary_table
from dashboard.lesson_format.blocks import Trial
from dashboard.settings import links
from dashboard.trainer.components import ConfusionTable, UnitGallery
from dashboard.trials.settings import TRIALS
from dashboard.ui.components import Html


def trial_anchor(words: str, block: Trial) -> Component:
    return dcc.Link(words, get_relative_path(f"/trials?{block.set}"))


def trial_table(block: Trial) -> Component:
    values = links.read(TRIALS, "?" + block.set)
    rows = stored()["trials"][block.name]["rows"]
    caption = html.Figcaption([block.caption, " ", trial_anchor("Run it yourself", block)])
    return html.Figure([summary_table(block.caption, values, rows, block.columns), caption])


EXHIBITS: dict[str, Callable[[], Component]] = {
    "ReLU graph": lambda: Html(html=activation_sketch("relu", 0, 2), className="sketch"),
    "tanh graph": lambda: Html(html=activation_sketch("tanh", -1, 1), className="sketch"),
    # These two follow the lesson's trainer.
    "confusion": lambda: html.Figure(ConfusionTable()),
    "weight pictures": UnitGallery,
}


@cache
def all_exhibits() -> dict[str, Callable[[], Component]]:
    """These, and the EXHIBITS of each page's own exhibits.py. A page can also pass its layout's."""
    found = dict(EXHIBITS)
    for file in ROOT.glob("pages/*/exhibits.py"):
        found |= import_module(f"dashboard.pages.{file.parent.name}.exhibits").EXHIBITS
    return found
