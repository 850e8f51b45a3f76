"""Commands about the drawings that a class pools."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from dashboard.classroom.access import Teacher
from dashboard.classroom.commands.base import Command
from dashboard.classroom.pool import class_drawings, keys_in
from dashboard.classroom.schema import Activity
from dashboard.messages import Count

Keys = Annotated[list[Annotated[str, Field(pattern="^[0-9a-f]{12}$")]], Field(max_length=20_000)]


def _keep(teacher: Teacher, activity: Activity, which: str, keys: Iterable[str]) -> None:
    """Only the keys of drawings that are there now."""
    drawn = {
        each.key for some in class_drawings(teacher.session, activity).values() for each in some
    }
    activity.pool = (activity.pool or {}) | {which: sorted(drawn.intersection(keys))}
    teacher.tell_class()


class ShareDrawings(Command):
    """It names the drawings that the teacher had on show, so that none is shared unseen."""

    activity: Count
    keys: Keys

    def apply(self, teacher: Teacher) -> str:
        _keep(teacher, teacher.own(Activity, self.activity), "shared", self.keys)
        return "Students can now train on these." if self.keys else "No drawings are shared now."


class LeaveOutDrawings(Command):
    activity: Count
    keys: Keys
    is_left_out: bool

    def apply(self, teacher: Teacher) -> None:
        activity = teacher.own(Activity, self.activity)
        others = keys_in(activity, "left_out").difference(self.keys)
        _keep(teacher, activity, "left_out", others.union(self.keys if self.is_left_out else ()))
