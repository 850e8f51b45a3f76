"""The `goal` key: conditions that must all hold, as in test_accuracy>=0.95,parameters<=20."""

import operator
import re
from typing import NamedTuple

from dashboard.settings.kinds import NUMBER, UnusableError, number_text

MEASURES = {
    "test_accuracy": "test accuracy",
    "test_loss": "test loss",
    "validation_accuracy": "validation accuracy",
    "validation_loss": "validation loss",
    "train_accuracy": "train accuracy",
    "train_loss": "train loss",
    "parameters": "parameters",
    "features": "features",
    "layers": "hidden layers",
    "neurons": "hidden neurons",
    "epoch": "epochs",
}
SIGNS = {
    ">=": ("at least", operator.ge),
    "<=": ("at most", operator.le),
    ">": ("above", operator.gt),
    "<": ("below", operator.lt),
    "=": ("exactly", operator.eq),
}
MAX_CONDITIONS = 6
CONDITION = re.compile(rf"(\w+)({'|'.join(SIGNS)})({NUMBER.pattern})(%?)")


class GoalPart(NamedTuple):
    measure: str
    sign: str
    bound: float

    @property
    def words(self) -> str:
        bound = f"{100 * self.bound:g}%" if "accuracy" in self.measure else number_text(self.bound)
        return f"{MEASURES[self.measure]} {SIGNS[self.sign][0]} {bound}"

    @property
    def needs_test(self) -> bool:
        return self.measure.startswith("test_")

    def holds(self, found: float | None) -> bool:
        return found is not None and bool(SIGNS[self.sign][1](found, self.bound))


class Goal:
    def normalise(self, text: str) -> str:
        return ",".join(
            f"{name}{sign}{number_text(bound)}" for name, sign, bound in self.value(text)
        )

    def value(self, text: str) -> list[GoalPart]:
        text = "".join(text.lower().split()).replace("≥", ">=").replace("≤", "<=")
        items = [item for item in re.split("[,;]", text) if item]
        if len(items) > MAX_CONDITIONS or len(text) > 400:
            raise UnusableError(f"is not {self.allowed()}")
        return [self._condition(item) for item in items]

    def _condition(self, item: str) -> GoalPart:
        match = CONDITION.fullmatch(item)
        if match and match[1] in MEASURES:
            bound, is_share = float(match[3]), "accuracy" in match[1]
            if is_share and (item.endswith("%") or bound > 1):
                bound = round(bound / 100, 12)
            if 0 <= bound <= (1 if is_share else 1e6) and (is_share or not item.endswith("%")):
                return GoalPart(match[1], match[2], bound)
        raise UnusableError(f"is not {self.allowed()}")

    def allowed(self) -> str:
        return (
            f"a list of up to {MAX_CONDITIONS} conditions such as test_accuracy>=0.95, "
            f"on {', '.join(MEASURES)}"
        )
