"""What /overfit adds to a comparison."""

from typing import Any

from dashboard.settings.kinds import Flag, Number
from dashboard.settings.setting import Setting, Values
from dashboard.settings.training import HIDE_TEST

THRESHOLD = Setting(
    "threshold", "Threshold", Number(0, 1, tuple(n / 100 for n in range(101))), "0.5",
    "A point is flagged as class 1 if the network's probability for it is above this. "
    "Moving it trains nothing.", "view",
)  # fmt: skip
REVEALED = Setting(
    "revealed", "Revealed", Flag(), "0", "Whether the one look at the test points is used.", "view"
)
SHOW_TRAIN = Setting(
    "show_train", "Show training points", Flag(), "1", "Draw the training points.", "view"
)
OVERFIT: tuple[Setting[Any], ...] = (THRESHOLD, REVEALED, SHOW_TRAIN)


def reveal_test(values: Values) -> dict[str, str]:
    """It works once."""
    return {} if values[REVEALED] else {HIDE_TEST.key: "0", REVEALED.key: "1"}
