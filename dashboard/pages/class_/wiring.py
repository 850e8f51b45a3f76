"""What all of /class's callbacks listen to, and how its tabs ask only while they are open."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any

from dash import Input, Output, State
from pydantic import Field

from dashboard.classroom.access import Teacher
from dashboard.classroom.schema import Activity
from dashboard.errors import BusyError
from dashboard.live_class.teacher import QUEUE
from dashboard.ui.latest_callback import Arguments, LatestCallback, Result, latest_callback
from dashboard.ui.tabs import is_open_id

CLASSES, CHOOSER = "own-classes", "class-activity"
NO_ACTIVITY = "none"

SECRET = State(CLASSES, "secret")
ACTIVITY = Input(CHOOSER, "value")
# Each changes when that part of the class does: see classroom/versions.py.
SETTINGS, WORK, NETWORKS = (
    Input(f"class-{name}", "data") for name in ("settings", "work", "networks")
)
# A file must have the points that were typed just before it was asked for.
UNSENT, ALL_SENT = State(QUEUE, "commands"), Input(QUEUE, "is_idle")

Chosen = Annotated[str, Field(pattern=r"^(none|[0-9]{1,9})$")]


def class_callback(
    output: Mapping[str, Output],
    inputs: Mapping[str, Any] | None = None,
    also_on: Sequence[Input] = (),
    tab: str = "",
    **more: Any,
) -> Callable[[Callable[Arguments, Result]], LatestCallback[Arguments, Result]]:
    """A `latest_callback` that is given the class's `secret`, and waits for no turn at the core."""
    options: dict[str, Any] = {"greys_out": [], "queued": False, "timeout": 15}
    options |= {"when": Input(is_open_id(tab), "data")} if tab else {}
    return latest_callback(
        output=output,
        inputs={"secret": SECRET, **(inputs or {})},
        also_on=also_on,
        **options | more,
    )


def chosen_activity(teacher: Teacher, chosen: str) -> Activity | None:
    """None if it has been removed, or was never this class's."""
    found = teacher.session.get(Activity, int(chosen)) if chosen.isdecimal() else None
    return found if found and found.class_id == teacher.classroom.id else None


def wait_for(unsent: Sequence[object] | None) -> None:
    if unsent:
        raise BusyError
