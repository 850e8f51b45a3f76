"""The pictures and the model card beside one student's work."""

import threading
from collections.abc import Mapping
from contextlib import nullcontext

from cachetools import LRUCache, cached
from dash import get_relative_path, html
from dash.development.base_component import Component

from dashboard.caching import digest
from dashboard.catalog import on_this_server, page_of
from dashboard.course.cards import handed_card
from dashboard.course.hand_ins import Given
from dashboard.course.pictures import small_pictures
from dashboard.course.receipts import wording
from dashboard.dense.cards import card_scores, table_card
from dashboard.dense.experiments import experiment_of
from dashboard.dense.setup import PaintedNetwork
from dashboard.description import Description
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.marking.marks import Mark
from dashboard.playback.checkpoints import unpack
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings.setting import Form, Values
from dashboard.settings.sources import table_in
from dashboard.settings.training import CARD
from dashboard.trainer.components import Thumbnail
from dashboard.ui.components import Children, Html
from dashboard.ui.templates import macros

DRAW = macros("scenes/drawn/parts.jinja")
NO_SCORES = "There is no trained network yet."


def captioned(model: PaintedNetwork | None, *caption: Children) -> Component:
    picture = Thumbnail(models=[model], kind="field") if model else None
    return html.Figure([picture, html.Figcaption(list(caption), className="hint")])


def opening(link: str) -> Component:
    return html.A("Open it", href=get_relative_path(f"/{on_this_server(link)}"), target="_blank")


@cached(LRUCache(16), key=digest, lock=threading.Lock())
def _drawn(links: list[str]) -> list[PaintedNetwork | None]:
    with WORK_QUEUE.turns(is_low_priority=True):  # they may have to be trained
        return small_pictures(links)


def challenge_pictures(form: Form, answers: Mapping[int, Given]) -> list[Children]:
    """Each as it was last checked. Call this and the next outside the work queue."""
    assert form.lesson
    links = {
        number: link
        for number, block in enumerate(form.lesson.every(Asked), 1)
        if isinstance(block, Challenge) and block.id in answers
        if (link := wording(form, block, answers[block.id]).picture)
    }
    models = _drawn([*links.values()]) if links else []
    return [
        captioned(model, f"Challenge {number}. ", opening(link))
        for (number, link), model in zip(links.items(), models, strict=True)
    ]


def project_card(form: Form, answers: Mapping[int, Given], own: str) -> Children:
    with WORK_QUEUE.turns(is_low_priority=True) if page_of(form).card else nullcontext():
        card = handed_card(form, answers, own)
    return card and Html(html=DRAW.model_card(card))


def result_card(result: Values, mark: Mark | None) -> Children:
    """Of a playground result on a table, if its student has begun a card."""
    if not (table_in(result) and any(result[setting] for setting in CARD)):
        return None
    with WORK_QUEUE.turns():
        run = experiment_of(result)
        if mark and mark.packed_weights:
            parameters = unpack(mark.packed_weights, (run.network.size,), dtype="<f4")
            scores = card_scores(result, run, parameters, mark.epoch or 0)
        else:
            scores = Description(NO_SCORES, [], [])
        card = table_card(result, run, scores)
    return Html(html=DRAW.model_card(card))
