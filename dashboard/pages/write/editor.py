"""The editor's component, and the server's answer to each of its requests."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from pydantic import Field

from dashboard.course.worksheets import SheetLinks, sheet_links, tidy, worksheet_form
from dashboard.errors import RefusedError
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.source import SourceError
from dashboard.messages import Count, Message
from dashboard.pages.write.card_list import card_list, headings_of
from dashboard.pages.write.cards import cards_of, text_of
from dashboard.pages.write.checking import check_cards, note_on, opening_values
from dashboard.pages.write.edits import Draft, Edit, Editing, Fill, Select, with_numbers_mended
from dashboard.pages.write.preview import Previewed, previewed
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings.worksheets import MAX_TEXT

EDITOR = "write-editor"
MOST_REMARKS = 3
TOO_LONG = f"A worksheet can have {MAX_TEXT:,} characters."


class Asked(Message):
    """Some edits, and the text and the card that they start from."""

    number: Count
    text: Draft
    card: Count = 0
    edits: list[Edit] = Field(default=[], max_length=50)
    form_key: Count = 0  # another whenever the form must be drawn afresh


class Answer(TypedDict):
    number: int
    text: str
    card: int
    html: str
    name: str  # under which its answers come, unless it has a mistake
    problem: str  # with an edit, or with the whole text
    mistake: str  # the first, with its line, for Source
    line: int


class Editor(CustomComponent):
    """A worksheet as cards, and as its source. The browser keeps it beside the other drafts."""

    blank: str  # the text for a teacher who has no draft
    asked: Any  # out
    answer: Answer
    given_edit: Any  # one that a dialog makes
    opened: Mapping[str, str]  # `text` for another draft
    link_pattern: str  # a source that matches is a link to open, and replaces nothing
    pasted: Any  # out: that link
    is_setting: bool  # whether a dialog that gives it to students is open
    take_dialog: Any  # its id


class Edited(NamedTuple):
    answer: Answer
    links: SheetLinks | None  # none while it has a mistake
    preview: Previewed | None
    state: str  # in words, for whoever is about to set it


def _carried_out(asked: Asked, text: str) -> tuple[str, int, str]:
    """The new text, the card in hand, and why any edit was refused."""
    cards = cards_of(text)
    editing, problem = Editing(list(cards), min(asked.card, len(cards) - 1)), ""
    for edit in asked.edits:
        try:
            edit.apply(editing)
        except RefusedError as error:
            problem = str(error)
            break  # those that follow were meant for another card
        if not isinstance(edit, Fill | Select):
            editing.cards = with_numbers_mended(editing.cards)
    return text if editing.cards == cards else text_of(editing.cards), editing.at, problem


def edited(asked: Asked, with_key: bool) -> Edited:
    text = tidy(asked.text)
    answer: Answer = {
        "number": asked.number, "text": text, "card": asked.card,
        "html": "", "name": "", "problem": "", "mistake": "", "line": 0,
    }  # fmt: skip
    try:
        if len(text) > 2 * MAX_TEXT:
            raise SourceError(1, TOO_LONG)
        text, at, answer["problem"] = _carried_out(asked, text)
        answer["text"] = text
        cards = cards_of(text)
    except SourceError as error:
        answer.update(
            {
                "problem": f"{error.why} Mend it under Source.",
                "mistake": str(error),
                "line": error.line,
            }
        )
        return Edited(answer, None, None, error.why)
    at, values = min(at, len(cards) - 1), opening_values(cards)
    mistakes, sound_text = check_cards(cards, values)
    links, preview = None, None
    try:
        preview = previewed(sound_text, cards, at, with_key) if sound_text else None
        links, lesson = sheet_links(text), worksheet_form(text).lesson
        answer["name"] = name_of(lesson) if lesson else ""
    except SourceError as error:
        answer.update({"mistake": str(error), "line": error.line})
        mistakes = mistakes or {0: error.why}
    html = card_list(cards, at, mistakes, values, f"{asked.form_key} {at}")
    answer.update({"card": at, "html": html})
    noted = mistakes or {place: note_on(card) for place, card in enumerate(cards)}
    headings = headings_of(cards)
    remarks = [f"“{headings[place]}”: {words}" for place, words in sorted(noted.items()) if words]
    state = " ".join(["No links yet." if mistakes else "", *remarks[:MOST_REMARKS]]).strip()
    return Edited(answer, links, preview, state)
