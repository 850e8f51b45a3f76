"""Settings of the widgets that several pages share. None of them changes a result."""

from typing import Any

from dashboard.settings.kinds import Choice, Flag, Integer, Number
from dashboard.settings.setting import Setting

TURN = Setting("turn", "Turn", Integer(-180, 180), "25", "Degrees around a 3D picture.", "view")
TILT = Setting("tilt", "Tilt", Integer(-85, 85), "22", "Degrees above a 3D picture.", "view")
CAMERA: tuple[Setting[Any], ...] = (TURN, TILT)

STAGE = Setting(
    "stage", "Stage", Number(0, 20), "0",
    "How many operations of the forward pass are done. Past the last means the last.", "view",
)  # fmt: skip
PACE = Setting(
    "pace", "Pace", Choice({pace: f"{pace}× speed" for pace in ("0.5", "1", "2", "4")}), "1",
    "How fast the stages play.", "view",
)  # fmt: skip
PROGRESS = Setting(
    "progress", "Progress", Number(0, 1), "1", "How much of the step's move is made.", "view"
)
PRESENT = Setting(
    "present", "Present", Flag(), "0",
    "Large text and thick lines, for a projector. The key P switches it.", "view",
)  # fmt: skip


def tour_step(steps: int) -> Setting[float]:
    return Setting("step", "Step", Integer(1, steps), "1", "The id of the step on show.", "view")
