"""Commands that set work."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import select, update

from dashboard.classroom.access import Teacher
from dashboard.classroom.activities import (
    MAX_ACTIVITIES,
    assignment_for,
    numbered_titles,
    read_content,
)
from dashboard.classroom.commands.base import Command
from dashboard.classroom.commands.running import Project, SetPace
from dashboard.classroom.pace import change_pacing, pacing_of
from dashboard.classroom.schema import Activity, Answer, Student
from dashboard.classroom.texts import UNSTORABLE, Text, read_time
from dashboard.errors import RefusedError
from dashboard.messages import Count
from dashboard.settings import links
from dashboard.settings.history import from_the_start
from dashboard.settings.links import Link
from dashboard.settings.training import EPOCH, RUN
from dashboard.trials import settings as t

STAYS = "The class stays on what you are pacing, until you choose a pace for this."
BROUGHT = "Everyone is brought to their run. Press Work freely, or set other work, to let them go."
BESIDE = "It differs from the one with that title, which is still set and keeps its own work."

Zone = Annotated[str, Field(max_length=100)]  # the browser's time zone


def _set(teacher: Teacher, link: str) -> Activity:
    """Setting a worksheet again, with the same questions, mends its prose or its key."""
    activities = {activity.name: activity for activity in teacher.every(Activity)}
    content = read_content(link, {name: activity.link for name, activity in activities.items()})
    if UNSTORABLE.search(content.title):
        raise RefusedError("The title has a character that cannot be stored.")
    if not (activity := activities.get(content.name)):
        if len(activities) >= MAX_ACTIVITIES:
            raise RefusedError(f"A class can have {MAX_ACTIVITIES} activities. Remove an old one.")
        taken = {each.title for each in activities.values()}
        title = next(each for each in numbered_titles(content.title) if each not in taken)
        content = content._replace(title=title) if content.kind == "lesson" else content
        activity = Activity(class_id=teacher.classroom.id, **content._asdict())
        teacher.session.add(activity)
    elif activity.link != content.link:
        activity.link, activity.student_link = content.link, content.student_link
        students = select(Student.id).filter_by(class_id=teacher.classroom.id)
        checked = update(Answer).where(Answer.student_id.in_(students), Answer.is_met.is_not(None))
        teacher.session.execute(checked.filter_by(lesson=activity.name).values(is_met=None))
    teacher.session.flush()
    teacher.tell_class()
    return activity


class SetWork(Command):
    """A pasted `link` goes before the `lesson` that is chosen in a menu."""

    link: Link = ""
    lesson: Link = ""
    due: Text = ""
    zone: Zone = "UTC"

    def apply(self, teacher: Teacher) -> str:
        before = teacher.every(Activity)
        activity = _set(teacher, self.link.strip() or self.lesson)
        is_beside = activity not in before and any(
            activity.title.startswith(f"{each.title} (") for each in before
        )
        activity.due = read_time(self.due, self.zone) or activity.due
        notes = [f"“{activity.title}” is set for {teacher.classroom.name}."]
        notes += [BESIDE] if is_beside else []
        trials = {each.id for each in before if each.kind == "together"}
        if pacing_of(teacher.classroom).pace == "free" or teacher.classroom.activity_id in trials:
            change_pacing(teacher.classroom, activity_id=activity.id, pace="free")
        elif teacher.classroom.activity_id != activity.id:  # homework must not end a lesson's pace
            notes.append(STAYS)
        return " ".join(notes)


class SetDue(Command):
    activity: Count
    due: Text = ""
    zone: Zone = "UTC"

    def apply(self, teacher: Teacher) -> str:
        activity = teacher.own(Activity, self.activity)
        activity.due = read_time(self.due, self.zone)
        teacher.tell_class()
        return "The due time is saved." if activity.due else "It has no due time now."


class RemoveActivity(Command):
    """Students keep their answers to a lesson, which count again if it is set again."""

    deletes = True
    activity: Count

    def apply(self, teacher: Teacher) -> None:
        teacher.session.delete(teacher.own(Activity, self.activity))
        if teacher.classroom.activity_id == self.activity:
            change_pacing(teacher.classroom, activity_id=None, pace="free")
        if teacher.classroom.projector.get("activity") == self.activity:
            teacher.classroom.projector = {}
        teacher.tell_class()


class TryTogether(Command):
    """It starts from an assignment that is set, if `start` is its id, or else from a dataset."""

    start: Text = ""
    vary: Text = ""
    values: Text = ""
    epoch: Text = ""

    def _trial(self, teacher: Teacher) -> str:
        texts = {"data": self.start}
        if self.start.isdecimal():
            activity = teacher.own(Activity, int(self.start[:9]))
            if activity.kind != "assignment":
                raise RefusedError("A trial starts from a playground assignment, or a dataset.")
            base = assignment_for(activity)
            base = base.with_changes(**from_the_start(base, int(base[EPOCH]), keep_edits=False))
            texts = {each.key: base.texts[each.key] for each in RUN} | {"hide_test": "0"}
        own = {"vary": self.vary, "values": self.values, "epoch": self.epoch}
        trial = links.read_pairs(t.TRIALS, (texts | own).items())
        if faults := [notice for notice in trial.notices if not notice.startswith("judge")]:
            raise RefusedError(f"Nothing was started. {faults[0].removesuffix(' It is left out.')}")
        return links.write(trial, keep_points=True)

    def apply(self, teacher: Teacher) -> str:
        activity = _set(teacher, self._trial(teacher))
        SetPace(activity=activity.id, pace="follow").apply(teacher)
        Project(view="together", activity=activity.id).apply(teacher)
        return BROUGHT
