"""What the preview shows for the card in hand."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import TypedDict

from dash import get_relative_path

from dashboard.course.worksheets import sheet_links, worksheet_form
from dashboard.lesson_format.blocks import Step
from dashboard.lesson_format.lesson import is_heading
from dashboard.pages.write.cards import Card, first_lines
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings import links
from dashboard.settings.presets import open_link, preset_query


class Previewed(TypedDict):
    link: str
    setup: str  # while this stays the same, the controls stay as the teacher has put them
    own_settings: str  # and this: what the card in hand sets
    part: int  # to bring into view, or -1 for the top


class PreviewFrame(CustomComponent):
    """Another page of the app."""

    shown: Previewed


def embedded(sheet_link: str, query: str = "") -> str:
    return sheet_link.replace("#", f"&embed=1{query and '&'}{query}#", 1)


def previewed(text: str, cards: Sequence[Card], at: int, with_key: bool) -> Previewed:
    """`text` has the lines of these cards, less any with a mistake."""
    form, found = worksheet_form(text), sheet_links(text)
    lesson, starts = form.lesson, first_lines(cards)
    assert lesson
    part = min(bisect_left(lesson.lines, starts[at]), len(lesson.parts) - 1) if at else -1
    step = None
    for each in lesson.parts[: part + 1]:
        step = each if isinstance(each, Step) else None if is_heading(each) else step
    query = f"step={step.id}" if step else ""
    own = getattr(lesson.parts[part], "set", "") if part >= 0 else ""
    if own:
        settings = preset_query(links.read(form, f"?{own}"), without=["epoch"])
        is_usual = settings == preset_query(open_link(form, f"?{query}"))
        query = query if is_usual else "&".join(filter(None, [query, settings]))
    front = lesson.front
    return {
        "link": get_relative_path(embedded(found.teacher if with_key else found.student, query)),
        "setup": repr([front.scene, front.defaults, step and step.id]),
        "own_settings": own,
        "part": part,
    }
