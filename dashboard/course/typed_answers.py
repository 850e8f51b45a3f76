"""Judging a number that a student has typed."""

from collections.abc import Sequence
from typing import NamedTuple

from dashboard.formats import shorten
from dashboard.lesson_format.blocks import Mistake
from dashboard.settings.kinds import Number, UnusableError
from dashboard.settings.setting import Setting
from dashboard.settings.typed import AmbiguousError, read_typed

ANY_NUMBER = Setting("answer", "Answer", Number(-1e15, 1e15), "0", "")


class Verdict(NamedTuple):
    is_right: bool | None  # None if it is not a number
    why: str = ""  # for a wrong one its likely cause, in Markdown; otherwise plain text


def typed_number(text: str, unit: str = "") -> float:
    """Also takes a fraction, and the question's own unit after it. Raises UnusableError."""
    top, slash, bottom = text.strip().removesuffix(unit).partition("/")
    try:
        number = float(read_typed(ANY_NUMBER, top))
        return number / float(read_typed(ANY_NUMBER, bottom)) if slash else number
    except AmbiguousError:
        raise
    except (UnusableError, ZeroDivisionError):
        raise UnusableError("is not a number") from None


def judge_number(
    text: str, answer: float, within: float, mistakes: Sequence[Mistake] = (), unit: str = ""
) -> Verdict:
    try:
        number = typed_number(text, unit)
    except UnusableError as error:
        return Verdict(None, f"“{shorten(text)}” {error}. Type one such as −0.25 or 3/4.")

    def is_near(other: float) -> bool:
        return abs(number - other) <= within + 1e-9 * max(1, abs(other))

    if is_near(answer):
        return Verdict(True)
    causes = [mistake.why for mistake in mistakes if is_near(mistake.answer)]
    signs = ["The size is right. Check the sign."] if is_near(-answer) else []
    return Verdict(False, [*causes, *signs, ""][0])
