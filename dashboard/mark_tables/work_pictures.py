"""The pictures beside one student's work."""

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
from dashboard.dense.setup import PaintedNetwork
from dashboard.description import ModelCard
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings.setting import Form
from dashboard.trainer.components import Thumbnail
from dashboard.ui.components import Children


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


def project_card(form: Form, answers: Mapping[int, Given]) -> ModelCard | None:
    with WORK_QUEUE.turns(is_low_priority=True) if page_of(form).card else nullcontext():
        return handed_card(form, answers)
