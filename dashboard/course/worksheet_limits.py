"""A worksheet's limits. They bound the work of reading and showing it, whatever its shape."""

import re
from collections.abc import Sequence

from markdown_it.token import Token

from dashboard.lesson_format.source import SourceError
from dashboard.settings.worksheets import MAX_TEXT

MAX_LINES = 2500
MAX_MARKS = 5000
MAX_DISPLAYED = 300  # formulas between $$. Each one's end is looked for through all the text.
MAX_TEXTS = 2500  # paragraphs, and the texts in blocks
MAX_FORMULAS, MAX_FORMULA_TEXT = 400, 10_000  # the second is in characters
MAX_CHANGES = 300  # in one experiment
MARK = re.compile(r"[*_`\[<$\\]")


def _refuse(text: str, place: int, limit: str) -> SourceError:
    line = text[:place].count("\n") + 1
    return SourceError(line, f"A worksheet can have {limit}, and passes that here.")


def check_size(text: str) -> None:
    """Raises SourceError."""
    if len(text) > MAX_TEXT:
        raise _refuse(text, MAX_TEXT, f"{MAX_TEXT:,} characters")
    counted = (
        ("\n", MAX_LINES, f"{MAX_LINES:,} lines"),
        (MARK.pattern, MAX_MARKS, f"{MAX_MARKS:,} of the signs * _ ` [ < $ and \\"),
        (r"\$\$", 2 * MAX_DISPLAYED, f"{MAX_DISPLAYED} formulas between $$"),
    )
    for pattern, most, limit in counted:
        found = list(re.finditer(pattern, text))
        if len(found) > most:
            raise _refuse(text, found[most].start(), limit)


class Tally:
    """Counts the texts and formulas so far, each before it is typeset."""

    def __init__(self) -> None:
        self.texts = self.formulas = self.formula_text = 0

    def add(self, tokens: Sequence[Token]) -> None:
        """Raises ValueError."""
        nested = (each for token in tokens for each in (token, *(token.children or ())))
        formulas = [token.content for token in nested if token.type.startswith("math_")]
        self.texts += 1
        self.formulas += len(formulas)
        self.formula_text += sum(map(len, formulas))
        if self.texts > MAX_TEXTS:
            raise ValueError(
                f"A worksheet can have {MAX_TEXTS:,} paragraphs, choices and other texts."
            )
        if self.formulas > MAX_FORMULAS or self.formula_text > MAX_FORMULA_TEXT:
            raise ValueError(
                f"A worksheet can have {MAX_FORMULAS} formulas, "
                f"of {MAX_FORMULA_TEXT:,} characters in all."
            )
