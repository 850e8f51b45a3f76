"""Commands for the class itself: its name and code, its pace, and the projector."""

import time
from typing import Literal

from sqlalchemy import select

from dashboard.classroom.access import Teacher
from dashboard.classroom.activities import steps_of
from dashboard.classroom.classes import DAY, EXTENDED_DAYS, new_code
from dashboard.classroom.commands.base import Command
from dashboard.classroom.networks import PlaceName
from dashboard.classroom.pace import change_pacing, pacing_of
from dashboard.classroom.schema import Activity, Pace, Student
from dashboard.classroom.texts import Text, tidy_name
from dashboard.errors import RefusedError
from dashboard.messages import Count

View = Literal["code", "progress", "vote", "wall", "network", "together", "answer"]


class RenameClass(Command):
    name: Text = ""

    def apply(self, teacher: Teacher) -> str:
        teacher.classroom.name = tidy_name(self.name, "The class's name")
        teacher.tell_class()
        return "The class has its new name."


class SetJoining(Command):
    is_open: bool

    def apply(self, teacher: Teacher) -> None:
        teacher.classroom.is_open = self.is_open
        teacher.tell_class()


class ChangeCode(Command):
    def apply(self, teacher: Teacher) -> str:
        teacher.classroom.code = new_code(teacher.session)
        teacher.tell_class()
        return "The old code no longer works. Those who have joined are still in."


class KeepLonger(Command):
    def apply(self, teacher: Teacher) -> None:
        teacher.classroom.kept_until = time.time() + EXTENDED_DAYS * DAY
        teacher.tell_class()


class DeleteClass(Command):
    deletes = True

    def apply(self, teacher: Teacher) -> str:
        teacher.session.delete(teacher.classroom)
        return "The class and all its work have been deleted."


class SetPace(Command):
    activity: Count
    pace: Pace
    step: Count = 1

    def apply(self, teacher: Teacher) -> None:
        activity = teacher.own(Activity, self.activity)
        step = min(max(self.step, 1), len(steps_of(activity)))
        change_pacing(teacher.classroom, activity_id=activity.id, pace=self.pace, step=step)


class Lead(Command):
    """From the page that the teacher has open. It answers "following" while the class does."""

    place: PlaceName
    step: Count = 0
    how: Literal["ask", "start", "move", "stop"]

    def apply(self, teacher: Teacher) -> str:
        classroom = teacher.classroom
        query = select(Activity).filter_by(class_id=classroom.id, name=self.place)
        if not (activity := teacher.session.scalar(query)):
            if self.how == "start":
                raise RefusedError("Set this page for the class first.")
            return ""
        follows = pacing_of(classroom).pace == "follow" and classroom.activity_id == activity.id
        if self.how == "start" or (follows and self.how != "ask"):
            follows = self.how != "stop"
            pace: Pace = "follow" if follows else "free"
            SetPace(activity=activity.id, pace=pace, step=self.step).apply(teacher)
        return "following" if follows else "set"


class Pause(Command):
    is_paused: bool

    def apply(self, teacher: Teacher) -> None:
        change_pacing(teacher.classroom, is_paused=self.is_paused)


class Project(Command):
    """What the projector's window shows. `student` says whose network or answer it is."""

    view: View = "code"
    activity: Count | None = None
    student: Count | None = None
    question: Count | None = None

    def apply(self, teacher: Teacher) -> None:
        if self.activity is not None:
            teacher.own(Activity, self.activity)
        if self.student is not None:
            teacher.own(Student, self.student)
        teacher.classroom.projector = self.model_dump()
        teacher.tell_class()
