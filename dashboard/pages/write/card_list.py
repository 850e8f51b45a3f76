"""The cards as HTML. The one in hand is a form, and each other is a button that takes it up."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from dashboard.course.facts import trains
from dashboard.formats import shorten
from dashboard.lesson_format.rendering import plain_text
from dashboard.pages.write import setups
from dashboard.pages.write.cards import Card, Fields
from dashboard.pages.write.checking import note_on
from dashboard.pages.write.fields import Box, Chips, Menu
from dashboard.pages.write.kinds import KINDS, QUESTIONS, Kind
from dashboard.settings.setting import Values
from dashboard.settings.worksheets import MAX_TEXT
from dashboard.ui.templates import render

SUMMARY = 140  # characters


class Shown(NamedTuple):
    card: Card
    kind: Kind
    fields: Fields | None
    heading: str
    summary: str
    mistake: str
    note: str


def _summary(card: Card, fields: Fields) -> str:
    boxes = KINDS[card.kind].boxes
    words = boxes[0].shown(fields.get(boxes[0].name)) if boxes else ""
    words = words[: 2 * SUMMARY].lstrip("# ").replace("$$", "")
    return shorten(plain_text(words), SUMMARY)


def _options(box: Menu | Chips, chosen: object, values: Values | None) -> dict[str, str]:
    """What is chosen is always among them, or the next edit would drop it unasked."""
    offered = dict(box.options(values)) if values else {}
    if isinstance(box, Chips) and not offered:
        return {}
    own = sorted(chosen) if isinstance(chosen, set) else [str(chosen)]
    labels = {setting.key: setting.label for setting in values.form} if values else {}
    others = (name for name in own if name and name not in offered)
    return offered | {
        name: labels.get(name, name.replace("_", " ").capitalize()) for name in others
    }


def _has_use(box: Box, card: Card, cards: Sequence[Card], values: Values | None) -> bool:
    if box.look == "setup":
        return bool((values and values.form.deciding_keys) or setups.query_of(card))
    return box.name != "core" or any(each.kind == "step" for each in cards)


def headings_of(cards: Sequence[Card]) -> list[str]:
    numbers = count(1)
    return [
        (f"{next(numbers)}. " if card.kind in QUESTIONS else "") + KINDS[card.kind].label
        for card in cards
    ]


def card_list(
    cards: Sequence[Card], at: int, mistakes: Mapping[int, str], values: Values | None, key: str
) -> str:
    """The form keeps what is typed in it for as long as `key` stays the same."""
    shown = []
    for place, (card, heading) in enumerate(zip(cards, headings_of(cards), strict=True)):
        kind, fields = KINDS[card.kind], card.fields
        summary, mistake = _summary(card, fields or {}), mistakes.get(place, "")
        shown.append(Shown(card, kind, fields, heading, summary, mistake, note_on(card)))
    held = cards[at]
    has_epochs = held.kind == "try" and values and trains(values)
    return render(
        "pages/write/cards.jinja",
        cards=shown,
        at=at,
        key=key,
        longest=MAX_TEXT,
        boxes=[box for box in KINDS[held.kind].boxes if _has_use(box, held, cards, values)],
        options=lambda box, chosen: _options(box, chosen, values),
        settings=setups.in_words(held, values) if values else [],
        epochs=setups.epochs_in(setups.query_of(held)) if has_epochs else None,
        addable={name: kind for name, kind in KINDS.items() if kind.blank is not None},
    )
