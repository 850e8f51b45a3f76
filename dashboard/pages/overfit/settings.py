"""What /overfit adds to a comparison."""

from typing import Any

from dashboard.settings.kinds import Flag, Number
from dashboard.settings.setting import Setting
from engine.analysis.thresholds import score_at


def _as_score(text: str) -> str:
    """The score at which the picture draws its boundary."""
    return str(min(max(score_at(float(text)), -1e30), 1e30))


THRESHOLD = Setting(
    "threshold", "Threshold", Number(0, 1, tuple(n / 100 for n in range(101))), "0.5",
    "A point is flagged as class 1 if the network's probability for it is above this. "
    "Moving it trains nothing.", "view", for_browser=_as_score,
)  # fmt: skip
REVEALED = Setting(
    "revealed", "Revealed", Flag(), "0", "Whether the one look at the test points is used.", "view"
)
SHOW_TRAIN = Setting(
    "show_train",
    "Show training points",
    Flag(),
    "1",
    "Draw the training points.",
    "view",
    for_browser=str,
)
OVERFIT: tuple[Setting[Any], ...] = (THRESHOLD, REVEALED, SHOW_TRAIN)
