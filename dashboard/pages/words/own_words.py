"""A student's own text, as a list of its different words. It may be in any script."""

import unicodedata
from functools import lru_cache
from itertools import groupby

from dashboard.formats import counted
from dashboard.settings.kinds import UnusableError
from dashboard.settings.packing import compress, decompress

MAX_PASTED = 100_000  # characters
MAX_KEPT = 12_000  # bytes of different words, so that they fit a link and a class's record
LEAST_WORDS = 20
LONGEST_WORD = 16  # letters. A longer run, as in a script with no spaces, is cut into several.
JOINERS = "\u200c\u200d"  # invisible, and part of the spelling in Persian and other scripts


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in JOINERS


def plain(text: str) -> str:
    """As the network's letters are written."""
    return unicodedata.normalize("NFC", text.lower())


def words_in(text: str) -> list[str]:
    """Each different word, in the order in which they first come.

    >>> words_in("The cat; the ÉTÉ, 42 नमस्ते!")
    ['the', 'cat', 'été', 'नमस्ते']
    """
    runs = ("".join(run) for is_word, run in groupby(plain(text), _is_letter) if is_word)
    pieces = (
        run[at : at + LONGEST_WORD] for run in runs for at in range(0, len(run), LONGEST_WORD)
    )
    return list(dict.fromkeys(pieces))


def packed_words(text: str) -> tuple[str, str]:
    """The setting's text, and a notice if some words did not fit. Raises UnusableError."""
    if len(text) > MAX_PASTED:
        raise UnusableError(
            f"This text is longer than {MAX_PASTED:,} characters. Use a part of it."
        )
    words = words_in(text)
    if len(words) < LEAST_WORDS:
        found = counted(len(words), "different word")
        raise UnusableError(
            f"This text has {found}. It needs at least {LEAST_WORDS}, with spaces between them."
        )
    content = " ".join(words).encode()
    if len(content) <= MAX_KEPT:
        return compress(content), ""
    content = content[: MAX_KEPT + 1].rpartition(b" ")[0]
    kept = len(content.split())
    return compress(content), f"Using the first {kept:,} of its {len(words):,} different words."


@lru_cache(maxsize=64)
def _read(text: str) -> tuple[str, ...]:
    words = words_in(decompress(text, MAX_KEPT).decode(errors="replace"))
    if len(words) < LEAST_WORDS:
        raise UnusableError("has too few words")
    return tuple(words)


class OwnWords:
    def normalise(self, text: str) -> str:
        self.value(text := text.strip())
        return text

    def value(self, text: str) -> tuple[str, ...]:
        return _read(text) if text else ()

    def allowed(self) -> str:
        return "written by Foldlab"

    def summary(self, text: str) -> str:
        return counted(len(self.value(text)), "word")
