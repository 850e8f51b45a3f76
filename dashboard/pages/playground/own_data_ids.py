"""What the Yours dialog shares with its two panels."""

from dash import Output

from dashboard.trainer.trainer import MAIN
from dashboard.ui.dialog import dialog_id, opener_id

NAME = "yours"
OPENER = opener_id(NAME)


def use_outputs() -> list[Output]:
    """Where a panel sends its points, and the dialog that it then closes."""
    return [
        Output(MAIN.inbox, "data", allow_duplicate=True),
        Output(dialog_id(NAME), "is_open", allow_duplicate=True),
    ]
