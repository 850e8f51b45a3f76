"""/answers: what a Hand in link holds, for the student or the teacher to read."""

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.catalog import course, forms, on_this_server
from dashboard.course.cards import handed_card
from dashboard.course.hand_ins import Given, Wording, hand_in_of
from dashboard.course.pictures import small_pictures
from dashboard.course.receipts import wordings_of
from dashboard.dense.setup import PaintedNetwork
from dashboard.description import ModelCard
from dashboard.scenes.drawn.pictures import PARTS
from dashboard.settings import links
from dashboard.settings.setting import Values
from dashboard.trainer.components import Thumbnail
from dashboard.ui.components import Children, Html
from dashboard.ui.markup import box, table
from dashboard.ui.shell import page


def _picture(link: str, model: PaintedNetwork | None) -> Component:
    drawn = Thumbnail(models=[model], kind="field") if model else None
    address = get_relative_path(f"/{on_this_server(link)}")
    return dcc.Link([drawn, "Open it"], address, className="answer-picture")


def _row(given: Given, wording: Wording, model: PaintedNetwork | None) -> list[Children]:
    last: Children = wording.last or given.last or "Not solved"
    if wording.picture:
        last = [last, _picture(wording.picture, model)]
    return [wording.ask, wording.first or given.first, last]


def _card(card: ModelCard) -> Component:
    return Html(html=PARTS.model_card(card), className="mb-3")


def layout(values: Values) -> Component:
    work = hand_in_of(links.write(values))
    facts = f"By {work.name}, on {work.time:%Y-%m-%d at %H:%M %Z}. All of this came in the link."
    marking: Children = [
        "To mark it, paste the link into ",
        dcc.Link("Mark", get_relative_path("/mark")),
        ".",
    ]
    wordings = wordings_of(work)
    models = small_pictures(wording.picture for wording in wordings.values())
    rows = [
        _row(work.answers[number], wording, model)
        for (number, wording), model in zip(wordings.items(), models, strict=True)
    ]
    answers = table("Answers", ["Question", "First answer", "Last answer"], rows)
    card = handed_card(forms()[work.of], work.answers, work.own) if work.of in course() else None
    title, project = html.H1(["Answers to ", html.Bdi(work.title)]), card and _card(card)
    parts = title, html.P(facts), project, answers, html.P(marking)
    return page(values, box("panel receipt", *parts))
