"""A challenge's goal as a teacher types it, and whether one can be met at all."""

import re

from dashboard.course.challenges import SHARES
from dashboard.course.facts import bounds, untrained_facts
from dashboard.course.judging import typed_number
from dashboard.errors import RefusedError
from dashboard.formats import OutOf, shorten
from dashboard.lesson_format.blocks import Challenge
from dashboard.lesson_format.source import SourceError
from dashboard.settings import links
from dashboard.settings.kinds import NUMBER, UnusableError, number_text
from dashboard.settings.setting import Form

RANGES = {"at least": "{}..", "at most": "..{}", "exactly": "{0}..{0}", "between": "{}..{}"}
SIGNS = {
    **dict.fromkeys((">=", "≥", ">", "at least"), "at least"),
    **dict.fromkeys(("<=", "≤", "<", "at most"), "at most"),
    **dict.fromkeys(("=", "exactly"), "exactly"),
}
TYPED = re.compile(rf"({'|'.join(SIGNS)})?(.*?)(%|percent|per cent)?", re.DOTALL)
COUNT = re.compile(r"\d+ of \d+")


def _is_measured_in_numbers(fact: object) -> bool:
    return isinstance(fact, OutOf) or not isinstance(fact, str)


def typed_goal(measure: str, menu_sign: str, typed: str, fact: object) -> str:
    """The goal as a worksheet writes it. `fact` is what the measure is on the page now."""
    if not _is_measured_in_numbers(fact) or (COUNT.fullmatch(typed) and isinstance(fact, OutOf)):
        return typed
    ends = typed.lower().split(" and ") if menu_sign == "between" else [typed.lower()]
    if menu_sign == "between" and len(ends) != 2:
        raise RefusedError("Type two numbers with “and” between them, as in 80% and 90%.")
    return RANGES.get(menu_sign, "{}..").format(*(_bound(measure, menu_sign, end) for end in ends))


def _bound(measure: str, menu_sign: str, typed: str) -> str:
    found = TYPED.fullmatch(typed)
    assert found
    sign, digits, percent = found.groups()
    if sign and SIGNS[sign] != menu_sign:
        raise RefusedError(f"The goal says “{sign}”, and Must be says “{menu_sign}”. Change one.")
    try:
        number = typed_number(digits)
    except UnusableError as error:
        raise RefusedError(f"The goal “{shorten(typed)}” {error}. Type one such as 90%.") from None
    is_percent = percent or (measure.endswith(SHARES) and number > 1)
    return number_text(round(number / 100 if is_percent else number, 9))


def _why_never_met(measure: str, goal: str, fact: object) -> str:
    ends = bounds(goal)
    is_share = measure.endswith(SHARES)
    if ends and ends[0] > ends[1]:
        return "its lower end is above its upper end"
    if ends and is_share and ends[0] > 1:
        return "a share is from 0 to 1, so 90% or more is written “0.9..”"
    if ends or not _is_measured_in_numbers(fact):
        return ""
    is_exact = COUNT.fullmatch(goal) if isinstance(fact, OutOf) else NUMBER.fullmatch(goal)
    if is_exact and not is_share:
        return ""
    return "this measure is a number. Write a range, as in “0.9..” for at least 0.9, or “..20”"


def check_goals(form: Form) -> None:
    """Raises SourceError. Only writing checks this, so a worksheet that was set still opens."""
    assert form.lesson
    for line, block in zip(form.lesson.lines, form.lesson.parts, strict=True):
        if not isinstance(block, Challenge):
            continue
        facts = untrained_facts(links.read(form, f"?{block.set}"))
        for measure, goal in block.goal.items():
            if why := _why_never_met(measure, goal, facts.get(measure)):
                raise SourceError(line, f"The goal “{shorten(goal)}” can never be met: {why}.")
