"""The `changes` key: what was changed mid-run or set by hand, as epoch:name:value.

A name is a live setting (`120:lr:0.01`), a weight (`0:w2.1.3:0.5` is layer 2, unit 1, input 3)
or a bias (`0:b2.1:-1`).
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from dashboard.formats import shorten
from dashboard.settings.kinds import Integer, Kind, Number, UnusableError
from engine.network import ParameterIndex

MAX_CHANGES = 3000  # room to type every parameter of the largest network twice
PARAMETER = Number(-1000, 1000)
PLACE = re.compile(r"w([1-9])\.([1-9][0-9]?)\.([1-9][0-9]?)|b([1-9])\.([1-9][0-9]?)")


class Change(NamedTuple):
    epoch: int
    name: str
    text: str


def place_named(name: str) -> ParameterIndex | None:
    match = PLACE.fullmatch(name)
    if not match:
        return None
    layer, unit, source, *_ = (*(int(part) for part in match.groups() if part), 0)
    return ParameterIndex(layer, unit, source)


def place_name(place: ParameterIndex) -> str:
    layer, unit, source = place
    return f"w{layer}.{unit}.{source}" if source else f"b{layer}.{unit}"


def changes_text(changes: list[Change]) -> str:
    return ",".join(f"{epoch}:{name}:{text}" for epoch, name, text in changes)


@lru_cache(maxsize=4)  # each cell of a trial asks for the same list
def _read(text: str) -> tuple[Change, ...]:
    items = (item.split(":") for item in text.split(",") if item)
    return tuple(Change(int(epoch), name, value) for epoch, name, value in items)


@dataclass(frozen=True)
class Changes:
    epochs: Integer
    live: Mapping[str, Kind[Any]]

    def normalise(self, text: str) -> str:
        items = [item.strip() for item in text.lower().split(",") if item.strip()]
        if len(items) > MAX_CHANGES:
            raise UnusableError(f"has more than {MAX_CHANGES:,} changes")
        kept: dict[tuple[int, str], str] = {}
        bad = []
        for item in items:
            try:
                epoch, name, value = item.split(":")
                kind = PARAMETER if place_named(name) else self.live[name]
                kept[int(self.epochs.normalise(epoch)), name] = kind.normalise(value)
            except (ValueError, KeyError):
                bad.append(item)
        changes = [Change(epoch, name, value) for (epoch, name), value in kept.items()]
        normalised = changes_text(sorted(changes, key=lambda change: change.epoch))
        if bad:
            raise UnusableError(f"holds “{shorten(bad[0])}”, which is not a change", normalised)
        return normalised

    def value(self, text: str) -> list[Change]:
        return list(_read(text))

    def allowed(self) -> str:
        return (
            f"a list of up to {MAX_CHANGES:,} of epoch:name:value, where name is "
            f"{', '.join(self.live)}, a weight (wLAYER.UNIT.INPUT) or a bias (bLAYER.UNIT)"
        )
