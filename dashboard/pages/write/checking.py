"""What is wrong with a worksheet, card by card."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from dashboard.course.goals import check_goals
from dashboard.course.worksheets import worksheet_form
from dashboard.lesson_format.source import SourceError
from dashboard.pages.write.cards import Card, first_lines, text_of
from dashboard.pages.write.goal_box import GOAL
from dashboard.pages.write.kinds import CHOICES, KINDS
from dashboard.settings import links
from dashboard.settings.setting import Values

MOST_MISTAKES = 6  # finding each means reading the worksheet again
BY_HAND = "No right answer is given, so you will mark it by hand."


class Checked(NamedTuple):
    mistakes: dict[int, str]  # by each card's place
    sound_text: str | None  # the worksheet without those cards, if that can be shown


def _left_out(card: Card) -> Card:
    """It keeps its lines, so that those of the others stay the same."""
    return card._replace(source="\n" * card.source.count("\n"))


def opening_values(cards: Sequence[Card]) -> Values | None:
    """The worksheet's settings as it opens, whatever mistakes its later cards have."""
    for kept in (cards, [card for card in cards if card.kind in {"front", "step"}], cards[:1]):
        try:
            return links.read(worksheet_form(text_of(kept)), "")
        except SourceError:
            continue
    return None


def _in_cards_words(card: Card, error: SourceError, values: Values | None) -> str:
    fields, boxes = card.fields or {}, KINDS[card.kind].boxes
    own = [box.mistake(fields.get(box.name)) for box in boxes]
    own += [GOAL.mistake_in(fields.get(GOAL.name), values)] if GOAL in boxes else []
    labels = {box.name: box.label for box in boxes}
    labelled = re.sub(r"^\w+(?=: )", lambda name: labels.get(name[0], name[0]), error.why)
    return next(filter(None, own), labelled)


def check_cards(cards: Sequence[Card], values: Values | None) -> Checked:
    starts, kept, mistakes = first_lines(cards), list(cards), dict[int, str]()
    while len(mistakes) < MOST_MISTAKES:
        try:
            check_goals(worksheet_form(text_of(kept)))
        except SourceError as error:
            at = max(bisect_right(starts, error.line) - 1, 0)
            is_new = at not in mistakes
            mistakes.setdefault(at, _in_cards_words(cards[at], error, values))
            if not (at and is_new):
                break
            kept[at] = _left_out(cards[at])
        else:
            return Checked(mistakes, text_of(kept))
    return Checked(mistakes, None)


def note_on(card: Card) -> str:
    """What is unfinished. Unlike a mistake, it does not stop the worksheet from being set."""
    fields, boxes = card.fields or {}, KINDS[card.kind].boxes
    notes = [box.note(fields.get(box.name)) for box in boxes]
    if card.kind == "question":
        choices = CHOICES.shown(fields.get(CHOICES.name))
        notes.append("" if any(choice["right"] for choice in choices) else BY_HAND)
    if card.kind == "number" and not fields.get("answer"):
        notes.append(BY_HAND)
    return next(filter(None, notes), "")
