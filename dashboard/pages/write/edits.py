"""What a teacher does to the cards. The browser queues these, and they are carried out in order."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from dashboard.catalog import course
from dashboard.course.starting_texts import BLANK, starting_text
from dashboard.errors import UNREADABLE, RefusedError
from dashboard.lesson_format.blocks import MAX_QUESTIONS, Asked, Challenge, Guess
from dashboard.lesson_format.source import fence
from dashboard.messages import Count, Message
from dashboard.pages.write import setups
from dashboard.pages.write.cards import FRONT, Card, cards_of, kept_apart, new_card
from dashboard.pages.write.checking import opening_values
from dashboard.pages.write.fields import Rows, text_in
from dashboard.pages.write.goal_box import measures
from dashboard.pages.write.kinds import KINDS, free_settings
from dashboard.settings import links
from dashboard.settings.links import Link
from dashboard.settings.setting import Values
from dashboard.settings.worksheets import MAX_TEXT

Draft = Annotated[str, Field(max_length=20 * MAX_TEXT)]  # one past the limit can still be mended
OF_A_PICTURE = ("defaults", "controls", "datasets", "readouts", "unlock")
MEND_FIRST = "Mend the first card before you do this."


@dataclass
class Editing:
    cards: list[Card]
    at: int  # the place of the card in hand

    @property
    def card(self) -> Card:
        return self.cards[self.at]

    def change(self, **fields: Any) -> None:
        self.cards[self.at] = kept_apart(self.card.with_fields(fields))

    def insert(self, *cards: Card) -> None:
        self.cards[self.at + 1 : self.at + 1] = cards
        self.at += len(cards)

    def on_show(self, link: str) -> Values:
        """The settings in the preview's link."""
        if not (values := opening_values(self.cards)):
            raise RefusedError(MEND_FIRST)
        return links.read(values.form, link.partition("#")[0])


class Select(Message):
    do: Literal["select"]
    card: Count

    def apply(self, editing: Editing) -> None:
        editing.at = min(self.card, len(editing.cards) - 1)


class Fill(Message):
    """All that the boxes of the card in hand hold."""

    do: Literal["fill"]
    form: dict[str, Annotated[list[Draft], Field(max_length=100)]] = Field(max_length=200)

    def apply(self, editing: Editing) -> None:
        old = editing.card.fields
        if old is None:
            return
        values, changes = opening_values(editing.cards), {}
        for box in KINDS[editing.card.kind].boxes:
            typed = box.typed(self.form) if box.name in self.form.get("boxes", ()) else None
            if typed is not None and typed != box.shown(old.get(box.name)):
                changes[box.name] = box.stored(typed, old.get(box.name), values)
        query, epochs = setups.query_of(editing.card), text_in("".join(self.form.get("epochs", "")))
        if "epochs" in self.form and epochs != setups.epochs_in(query):
            changes["set"] = setups.with_epochs(query, epochs) or None
        if editing.card.kind == FRONT and "scene" in changes:
            changes |= _picture_fields(changes["scene"] or "")
        if changes:
            editing.change(**changes)


def _picture_fields(scene: str) -> dict[str, Any]:
    """Another picture starts with the controls that its own lesson has."""
    is_ours = scene in {"lesson", *(path[1:] for path in course())}
    fields = (
        cards_of(starting_text(BLANK if scene == "lesson" else scene))[0].fields if is_ours else {}
    )
    found = {name: (fields or {}).get(name) for name in OF_A_PICTURE}
    return found | {"unlock": None} | ({} if scene == "lesson" else {"defaults": None})


class Add(Message):
    do: Literal["add"]
    kind: str
    on_show: Link = ""

    def apply(self, editing: Editing) -> None:
        blank = KINDS[self.kind].blank if self.kind in KINDS else None
        if blank is None:
            raise RefusedError(UNREADABLE)
        fields = dict(blank)
        if self.kind in {"try", "challenge", "step"}:
            values = editing.on_show(self.on_show)
            fields["set"] = setups.query_from(values, self.kind) or None
        if self.kind == "challenge":
            goal = {"test_accuracy": "0.95.."} if "test_accuracy" in measures(values) else {}
            fields |= {"change": free_settings(values), "goal": goal}
        editing.insert(new_card(self.kind, fields))


class Capture(Message):
    """The card in hand takes the settings that the preview has."""

    do: Literal["capture"]
    on_show: Link

    def apply(self, editing: Editing) -> None:
        if (
            editing.card.kind in {FRONT, "try", "challenge", "step"}
            and editing.card.fields is not None
        ):
            query = setups.query_from(editing.on_show(self.on_show), editing.card.kind)
            editing.change(**{setups.field_of(editing.card): query or None})


class Move(Message):
    do: Literal["move"]
    by: int = Field(ge=-1000, le=1000)

    def apply(self, editing: Editing) -> None:
        if editing.at:
            to = min(max(editing.at + self.by, 1), len(editing.cards) - 1)
            editing.cards.insert(to, editing.cards.pop(editing.at)._replace(gap=1))
            editing.at = to


class Copy(Message):
    do: Literal["copy"]

    def apply(self, editing: Editing) -> None:
        if editing.at:
            own = {"id": None, "reason": None} if editing.card.fields is not None else {}
            editing.insert(editing.card.with_fields(own)._replace(gap=1))


class Remove(Message):
    do: Literal["remove"]

    def apply(self, editing: Editing) -> None:
        if editing.at:
            del editing.cards[editing.at]
            editing.at = min(editing.at, len(editing.cards) - 1)


class RemoveRow(Message):
    do: Literal["remove-row"]
    box: str
    row: Count

    def apply(self, editing: Editing) -> None:
        box = next((each for each in KINDS[editing.card.kind].boxes if each.name == self.box), None)
        old = (editing.card.fields or {}).get(self.box)
        if isinstance(box, Rows) and len(rows := box.shown(old)) > max(self.row, box.least):
            del rows[self.row]
            editing.change(**{box.name: box.stored(rows, old, None)})


def lesson_questions(path: str) -> list[Asked]:
    """Those that can be asked anywhere. A challenge needs its lesson's picture and step."""
    asked = course()[path].every(Asked) if path in course() else []
    return [block for block in asked if not isinstance(block, Challenge | Guess)]


class Take(Message):
    """Questions from one of the course's lessons."""

    do: Literal["take"]
    lesson: str
    questions: list[Count] = Field(max_length=MAX_QUESTIONS)

    def apply(self, editing: Editing) -> None:
        taken = (each for each in lesson_questions(self.lesson) if each.id in self.questions)
        sources = (fence(block, {"id", "points", "first_points"}) for block in taken)
        editing.insert(*(cards_of(source)[1] for source in sources))


Edit = Annotated[
    Select | Fill | Add | Capture | Move | Copy | Remove | RemoveRow | Take,
    Field(discriminator="do"),
]


def _number_in(card: Card, name: str) -> int:
    text = text_in((card.fields or {}).get(name))
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 9 else 0


def with_numbers_mended(cards: list[Card]) -> list[Card]:
    """Cards name each other by ids, which have no boxes. These follow a move or a removal."""
    steps = sum(card.kind == "step" for card in cards)
    mended = []
    for card, following in zip(cards, [*cards[1:], None], strict=True):
        reason = _number_in(card, "reason")
        stale = {
            "id": card.kind == "step" and _number_in(card, "id") > steps,
            "core": card.kind == FRONT and _number_in(card, "core") > steps,
            "reason": reason and not (following and _number_in(following, "id") == reason),
        }
        names = [name for name, is_stale in stale.items() if is_stale]
        mended.append(card.with_fields(dict.fromkeys(names)) if names else card)
    return mended
