"""A worksheet's text as a list of cards, and back.

A card holds its own piece of the text, so whatever is not edited comes back as it was typed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import yaml

from dashboard.lesson_format.source import (
    FRONT_MATTER,
    Fenced,
    SourceError,
    kind_of,
    read_yaml,
    split_source,
)

FRONT, TEXT = "front", "text"  # every other kind of card is a block
NO_TEXT = "&nbsp;"  # what an empty text card holds
SHAPING = re.compile(r"(?<!\\)(?:[`~$]|^-(?=--))", re.MULTILINE)  # can swallow the next card
Fields = dict[str, Any]  # as YAML has them: texts, in lists and mappings


class Card(NamedTuple):
    kind: str
    source: str  # with its fences, and no line end after it
    gap: int = 1  # empty lines before it

    def _lines(self) -> tuple[str, list[str], str]:
        """The opening fence, the lines of YAML, and the closing fence."""
        first, *rest = self.source.split("\n")
        mark = re.match(r"\s*([-`~]+)", first)
        assert mark
        is_closed = bool(rest) and rest[-1].strip().startswith(mark[1])
        return first, rest[:-1] if is_closed else rest, rest[-1] if is_closed else mark[1]

    @property
    def yaml(self) -> str:
        return "".join(f"{line}\n" for line in self._lines()[1])

    @property
    def fields(self) -> Fields | None:
        """None if they cannot be read."""
        if self.kind == TEXT:
            return {"text": "" if self.source == NO_TEXT else self.source}
        try:
            found = read_yaml(Fenced(self.yaml, 1))
        except SourceError:
            return None
        return found if isinstance(found, dict) else None

    def with_fields(self, changes: Mapping[str, Any]) -> "Card":
        """None takes a field out. The other fields' lines, and all comments, stay as they are."""
        if self.kind == TEXT:
            text = changes.get("text", self.source) or ""
            return self._replace(source=re.sub(r"\n\s*\n", "\n\n", text).strip() or NO_TEXT)
        card = self
        for name, value in changes.items():
            card = card._with_field(name, value)
        return card

    def _with_field(self, name: str, value: Any) -> "Card":
        first, lines, last = self._lines()
        starts = _first_lines(self.yaml)
        if starts is None:
            lines = _written({**(self.fields or {}), name: value})
        else:
            start = starts.get(name, len(lines))
            end = min((line for line in starts.values() if line > start), default=len(lines))
            comments = [line for line in lines[start:end] if line.startswith("#")]
            lines[start:end] = [*_written({name: value}), *comments]
        return self._replace(source="\n".join([first, *lines, last]))


def _first_lines(text: str) -> dict[str, int] | None:
    """Where each field begins. None unless each begins a line of its own."""
    node = yaml.compose(text, yaml.CBaseLoader)
    keys = [key for key, _ in node.value] if node else []
    if node and (getattr(node, "flow_style", False) or any(key.start_mark.column for key in keys)):
        return None
    starts = {key.value: text.count("\n", 0, key.start_mark.index) for key in keys}
    return starts if len(starts) == len(keys) else None


class _Dumper(yaml.SafeDumper):
    """Every value is read as text, so "true" and "2" need no quotes. No line can end a fence."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
        return super().represent_scalar(tag, value, style if value.isprintable() and value else '"')

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _written(fields: Mapping[str, Any]) -> list[str]:
    kept = {name: value for name, value in fields.items() if value is not None}
    text = yaml.dump(kept, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
    return text.removesuffix("\n").split("\n") if kept else []


def new_card(kind: str, fields: Mapping[str, Any]) -> Card:
    empty = Card(kind, NO_TEXT if kind == TEXT else f"```{kind}\n```")
    return empty.with_fields(fields)


def _spans(text: str, at: int) -> Iterator[tuple[str, int, int]]:
    """The kind and the lines of each card from line `at`. Two empty lines part two texts."""
    source, lines = split_source(text), text.split("\n")
    kinds: list[str | None] = [TEXT if line.strip() else None for line in lines]
    blocks = {}
    for node in source.nodes:
        first, end = source.span(node)
        if kind := kind_of(node):
            blocks[first] = kind.__name__.lower(), end
        elif node.type in {"fence", "code_block", "math_block"}:
            kinds[first:end] = [TEXT] * (end - first)
    while at < len(lines):
        if at in blocks:
            name, end = blocks[at]
        elif kinds[at]:
            name, end = TEXT, at + 1
            while following := [n for n in (end, end + 1) if n < len(lines) and kinds[n]]:
                if following[0] in blocks:
                    break
                end = following[0] + 1
        else:
            at += 1
            continue
        yield name, at, end
        at = end


def cards_of(text: str) -> list[Card]:
    """The first is the front matter. Raises SourceError for a text that is too large to read."""
    found, lines = FRONT_MATTER.match(text), text.split("\n")
    front = found[0].removesuffix("\n").lstrip() if found else "---\n---"
    cards = [Card(FRONT, front, 0)]
    last = found[0].removesuffix("\n").count("\n") + 1 if found else -1
    for kind, first, end in _spans(text, max(last, 0)):
        cards.append(Card(kind, "\n".join(lines[first:end]).rstrip("\n"), first - last))
        last = end
    return cards


def _gaps(cards: Sequence[Card]) -> list[int]:
    return [
        0,
        *(max(b.gap, 2 if a.kind == b.kind == TEXT else 0) for a, b in pairwise(cards)),
    ]


def text_of(cards: Sequence[Card]) -> str:
    pieces = zip(_gaps(cards), cards, strict=True)
    return "".join("\n" * gap + card.source + "\n" for gap, card in pieces)


def first_lines(cards: Sequence[Card]) -> list[int]:
    """Where each card begins in `text_of`, from 1."""
    gaps, heights = _gaps(cards), [card.source.count("\n") + 1 for card in cards]
    ends = accumulate(gap + height for gap, height in zip(gaps, heights, strict=True))
    return [end - height + 1 for end, height in zip(ends, heights, strict=True)]


def kept_apart(card: Card) -> Card:
    """A ``` or $$ that is typed and not yet closed would take in the cards after it."""
    if card.kind != TEXT or not SHAPING.search(card.source):
        return card
    probe = [Card(FRONT, "---\n---"), card, Card("recap", "```recap\n```"), Card(TEXT, "$$\nx\n$$")]
    try:
        found = cards_of(text_of(probe))
    except SourceError:  # it is past a limit, which the whole text will then be refused for
        return card
    is_closed = [each.source for each in found] == [each.source for each in probe]
    return card if is_closed else card._replace(source=SHAPING.sub(r"\\\g<0>", card.source))
