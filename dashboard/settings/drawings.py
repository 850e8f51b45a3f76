"""Students' drawings of things that they name, as a link and a class carry them."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field, TypeAdapter, ValidationError

from dashboard.formats import counted
from dashboard.settings.kinds import UnusableError
from dashboard.settings.packing import compress, decompress
from dashboard.settings.setting import Setting
from engine import Array
from engine.data.frames import FRAME
from engine.data.sketches import DARKEST, sketch_of
from engine.data.tables import MAX_CLASSES

MAX_NAME = 20  # characters
# A student's own must fit one try at a challenge, and a class's need not.
MAX_TRAINING, MAX_TESTS, MAX_POOLED = 120, 60, 600
COMMAS = re.compile("[,;\n，、،]")


class Drawing(NamedTuple):
    """This is a stored format."""

    thing: Annotated[str, Field(min_length=1, max_length=MAX_NAME)]
    pixels: Annotated[str, Field(pattern=f"^[0-{DARKEST}]{{{FRAME**2}}}$")]  # row by row

    @property
    def ink(self) -> Array:
        """(rows, columns), from 0 to 1."""
        digits = np.frombuffer(self.pixels.encode(), np.uint8) - ord("0")
        return np.asarray(digits.reshape(FRAME, FRAME) / DARKEST)

    @property
    def key(self) -> str:
        """A short name for it, which another drawing will not have."""
        return hashlib.sha256(f"{self.pixels} {self.thing}".encode()).hexdigest()[:12]


_DRAWINGS = TypeAdapter(tuple[Drawing, ...])


def drawing_of(thing: str, strokes: Sequence[Array]) -> Drawing:
    return Drawing(thing, "".join(map(str, sketch_of(strokes).flat)))


def drawings_text(drawings: Iterable[Drawing]) -> str:
    every = tuple(drawings)
    return compress(_DRAWINGS.dump_json(every)) if every else ""


@lru_cache(maxsize=128)
def _read(text: str, most: int) -> tuple[Drawing, ...]:
    try:
        found = _DRAWINGS.validate_json(decompress(text, most * (FRAME**2 + 7 * MAX_NAME)))
    except ValidationError:
        raise UnusableError("is not a set of drawings") from None
    if len(found) > most:
        raise UnusableError(f"has more than {most} drawings")
    return found


@dataclass(frozen=True)
class Drawings:
    most: int

    def normalise(self, text: str) -> str:
        self.value(text := text.strip())
        return text

    def value(self, text: str) -> tuple[Drawing, ...]:
        return _read(text, self.most) if text else ()

    def allowed(self) -> str:
        return f"up to {self.most} drawings, written by Foldlab"

    def summary(self, text: str) -> str:
        return counted(len(self.value(text)), "drawing")


class Things:
    """Names, in small letters, so that a class's “Sun” and “sun” are one thing."""

    def normalise(self, text: str) -> str:
        typed = unicodedata.normalize("NFC", text[:1000].lower().encode(errors="replace").decode())
        names = [*dict.fromkeys(filter(None, (" ".join(n.split()) for n in COMMAS.split(typed))))]
        if not 2 <= len(names) <= MAX_CLASSES or max(map(len, names)) > MAX_NAME:
            raise UnusableError(f"is not {self.allowed()}")
        return ", ".join(names)

    def value(self, text: str) -> tuple[str, ...]:
        return tuple(text.split(", "))

    def allowed(self) -> str:
        return f"2 to {MAX_CLASSES} names with commas between, each of up to {MAX_NAME} letters"


THINGS = Setting(
    "things", "Names of your things", Things(), "sun, house, fish",
    "The names of your classes. The drawings of a name that you take out are kept.", is_own=True,
)  # fmt: skip
DRAWINGS = Setting(
    "drawings", "Training drawings", Drawings(MAX_TRAINING), "", "What the network learns from.",
    inline=0, is_own=True,
)  # fmt: skip
TESTS = Setting(
    "tests", "Test drawings", Drawings(MAX_TESTS), "", "It never learns from these.", "view",
    inline=0, is_own=True,
)  # fmt: skip
POOL = Setting(
    "pool", "The class's drawings", Drawings(MAX_POOLED), "",
    "Classmates' drawings, without their names. If there are any, it learns from no others.",
    inline=0,
)  # fmt: skip
