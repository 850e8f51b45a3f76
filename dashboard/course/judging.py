"""Judging an answer that a student has typed or chosen."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from dashboard.course.hand_ins import Given
from dashboard.formats import shorten
from dashboard.lesson_format.blocks import Asked, Mistake, Number, Question
from dashboard.lesson_format.lesson import Lesson
from dashboard.settings import kinds
from dashboard.settings.kinds import UnusableError
from dashboard.settings.setting import Setting
from dashboard.settings.typed import AmbiguousError, read_typed

ANY_NUMBER = Setting("answer", "Answer", kinds.Number(-1e15, 1e15), "0", "")

# An answer to a question's new numbers is kept as "3.4 (set 2)". This is a stored format.
WITH_SET = re.compile(r"(.*) \(set ([1-9])\)", re.DOTALL)


class Verdict(NamedTuple):
    is_right: bool | None  # None if it is not a number
    why: str = ""  # for a wrong one its likely cause, in Markdown; otherwise plain text


@lru_cache(1024)  # a class gives few different answers
def typed_number(text: str, unit: str = "") -> float:
    """Also takes a fraction, and the question's own unit after it. Raises UnusableError."""
    without_unit = re.sub(rf"{re.escape(unit)}$", "", text.strip(), flags=re.IGNORECASE)
    top, slash, bottom = without_unit.replace("／", "/").partition("/")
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
        return Verdict(
            None, f"“{shorten(text)}” {error}. Type only a number, such as −0.25 or 3/4."
        )

    def is_near(other: float) -> bool:
        return abs(number - other) <= within + 1e-9 * max(1, abs(other))

    if is_near(answer):
        return Verdict(True)
    causes = [mistake.why for mistake in mistakes if is_near(mistake.answer)]
    signs = ["The size is right. Check the sign."] if is_near(-answer) else []
    return Verdict(False, [*causes, *signs, ""][0])


def split_set(block: Number, answer: str) -> tuple[str, int]:
    """What was typed, and the set of numbers that it was for."""
    found = WITH_SET.fullmatch(answer)
    if found and int(found[2]) <= len(block.again) + 1:
        return found[1], int(found[2])
    return answer, 1


def judge_answer(block: Number, answer: str) -> Verdict:
    """Without a key, only whether it is a number at all can be relied on."""
    text, number = split_set(block, answer)
    asked = block.with_set(number)
    return judge_number(text, asked.answer or 0, asked.within, asked.mistakes, asked.unit)


def is_right(block: Asked, answer: str) -> bool | None:
    """None for a question that has no key."""
    if isinstance(block, Question):
        right = [str(number) for number, choice in enumerate(block.answers, 1) if choice.right]
        return answer in right if right else None
    if isinstance(block, Number) and block.answer is not None:
        return bool(judge_answer(block, answer).is_right)
    return None


def not_numbers(lesson: Lesson, answers: Mapping[int, Given]) -> Iterator[tuple[int, str]]:
    """Each last answer that should be a number and is not, with its question's place from 1."""
    for place, block in enumerate(lesson.every(Asked), 1):
        given = answers.get(block.id)
        if given and isinstance(block, Number) and judge_answer(block, given.last).is_right is None:
            yield place, split_set(block, given.last)[0]
