"""Commands about who is in the class."""

from sqlalchemy import delete, exists, select

from dashboard.classroom.access import Teacher
from dashboard.classroom.commands.base import Command
from dashboard.classroom.roster import add_to_list, pasted_names
from dashboard.classroom.schema import Student, StudentSecret, Submission
from dashboard.classroom.texts import Text, folded, tidy_name
from dashboard.errors import RefusedError
from dashboard.formats import counted
from dashboard.messages import Count

STILL_LISTED = (
    "In a gradebook, these marks still go to “{}”. If this student picked the wrong name, choose "
    "the right one under “This is really”."
)


class AddNames(Command):
    names: Text = ""

    def apply(self, teacher: Teacher) -> str:
        return add_to_list(teacher, pasted_names(self.names))


class RenameStudent(Command):
    student: Count
    name: Text = ""

    def apply(self, teacher: Teacher) -> str:
        name = tidy_name(self.name)
        others = (other for other in teacher.every(Student) if other.id != self.student)
        if any(folded(other.name) == folded(name) for other in others):
            raise RefusedError(f"Another student is called “{name}”.")
        student = teacher.student_to_change(self.student)
        student.name = name
        if student.listed_name and not student.ids:  # a gradebook's own spelling has to stay
            student.listed_name = name
        return STILL_LISTED.format(student.listed_name) if student.ids else ""


class SwapNames(Command):
    """For a student who picked the wrong name, or typed their own. Work stays with the person."""

    student: Count
    was: Text  # their name, so that doing it twice does not swap them back
    other: Count = 0

    def apply(self, teacher: Teacher) -> str:
        one, other = (teacher.student_to_change(id) for id in (self.student, self.other))
        if one.name == self.was:
            for field in ("name", "listed_name", "ids"):
                ours, theirs = getattr(one, field), getattr(other, field)
                setattr(one, field, theirs)
                setattr(other, field, ours)
            if not (other.joined or other.listed_name):
                RemoveStudent(student=other.id).apply(teacher)
        return f"This work is now under “{one.name}”."


class RemoveStudent(Command):
    deletes = True
    student: Count

    def apply(self, teacher: Teacher) -> None:
        teacher.session.delete(teacher.own(Student, self.student))
        teacher.tell_class()


class RemoveUnlisted(Command):
    """For a flood of made-up names: all who are not on the list, and have done no work."""

    deletes = True

    def apply(self, teacher: Teacher) -> str:
        is_idle = (Student.size == 0) & ~exists().where(Submission.student_id == Student.id)
        query = select(Student.id).filter_by(class_id=teacher.classroom.id, listed_name="")
        ids = teacher.session.scalars(query.where(is_idle)).all()
        teacher.session.execute(delete(Student).where(Student.id.in_(ids)))
        teacher.tell_class()
        return f"Removed {counted(len(ids), 'student')}."


class AnswerRequest(Command):
    """Yes or no, to somebody who asks to go on under a name that is taken."""

    request: Count
    is_allowed: bool

    def apply(self, teacher: Teacher) -> None:
        query = select(StudentSecret).join(Student).where(Student.class_id == teacher.classroom.id)
        request = teacher.session.scalar(query.where(StudentSecret.id == self.request))
        if not request:
            raise RefusedError("That request is not waiting now.")
        teacher.student_to_change(request.student_id)
        if self.is_allowed:
            request.is_admitted = True
        elif not request.is_admitted:
            teacher.session.delete(request)


class LowerHand(Command):
    student: Count

    def apply(self, teacher: Teacher) -> None:
        teacher.student_to_change(self.student).is_hand_raised = False
