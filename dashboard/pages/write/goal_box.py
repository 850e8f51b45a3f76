"""A challenge's goal, as rows of a measure, a sign and a number."""

from dataclasses import dataclass
from typing import Any

from dashboard.course.challenges import SHARES, fact_label
from dashboard.course.facts import fact_names, untrained_facts
from dashboard.course.goals import RANGES, typed_goal
from dashboard.errors import RefusedError
from dashboard.pages.write.fields import Box, Menu, Rows, text_in
from dashboard.settings.kinds import NUMBER, number_text
from dashboard.settings.setting import Values


def measures(values: Values) -> dict[str, str]:
    return {name: fact_label(values.form, name) for name in fact_names(values)}


def _as_typed(measure: str, goal: str) -> dict[str, str]:
    def end(text: str) -> str:
        is_share = measure.endswith(SHARES) and NUMBER.fullmatch(text)
        return f"{number_text(round(100 * float(text), 7))}%" if is_share else text

    low, dots, high = goal.partition("..")
    if not dots:
        sign, number = "exactly" if goal else "at least", goal
    elif low and high:
        sign = "exactly" if low == high else "between"
        number = end(low) if low == high else f"{end(low)} and {end(high)}"
    else:
        sign, number = ("at most", end(high)) if high else ("at least", end(low))
    return {"measure": measure, "sign": sign, "number": number}


def _as_stored(row: dict[str, str], values: Values | None) -> str:
    """Raises RefusedError."""
    fact = untrained_facts(values).get(row["measure"]) if values else None
    return typed_goal(row["measure"], row["sign"], row["number"], fact)


@dataclass(frozen=True)
class GoalBox(Rows):
    """A number that cannot be read is kept as it was typed, and is the card's mistake."""

    look = "goal"

    def shown(self, value: Any) -> Any:
        goals = value.items() if isinstance(value, dict) else ()
        return [_as_typed(str(measure), text_in(goal)) for measure, goal in goals]

    def typed(self, form: Any, prefix: str = "") -> Any:
        return [row for row in super().typed(form) if row["measure"]]

    def stored(self, typed: Any, old: Any, values: Values | None) -> Any:
        def goal(row: dict[str, str]) -> str:
            if row in self.shown(old):
                return str(old[row["measure"]])
            try:
                return _as_stored(row, values)
            except RefusedError:
                is_open = row["number"] and row["sign"] in {"at least", "at most"}
                return RANGES[row["sign"]].format(row["number"]) if is_open else row["number"]

        return {row["measure"]: goal(row) for row in typed}

    def mistake_in(self, value: Any, values: Values | None) -> str:
        for row in self.shown(value):
            try:
                _as_stored(row, values)
            except RefusedError as error:
                return str(error)
        return ""


GOAL = GoalBox(
    "goal",
    "Goal",
    is_needed=True,
    boxes=(
        Menu("measure", "Measure", "Add a measure…", options=measures),
        Menu("sign", "Must be", options=lambda _: {sign: sign for sign in RANGES}),
        Box("number", "Goal", "95%"),
    ),
)
