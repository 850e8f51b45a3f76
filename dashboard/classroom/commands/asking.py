"""Commands that put a question to the class."""

import time

from pydantic import Field

from dashboard.classroom.access import Teacher
from dashboard.classroom.activities import lesson_of
from dashboard.classroom.commands.base import Command
from dashboard.classroom.commands.running import Project
from dashboard.classroom.pace import change_pacing
from dashboard.classroom.schema import Activity, Shown, Vote
from dashboard.classroom.texts import Text
from dashboard.classroom.votes import MAX_CHOICES, MAX_VOTES, open_vote, typed_question
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.messages import Count


def _ask(teacher: Teacher, block: Asked, symbols: dict[str, str]) -> None:
    """It closes any other vote, and ends a pause."""
    classroom, fields = teacher.classroom, block.model_dump(exclude_defaults=True)
    if (current := open_vote(teacher.session, classroom.id)) and current.block == fields:
        return
    votes = teacher.every(Vote)
    if len(votes) >= MAX_VOTES:
        raise RefusedError(f"A class can have {MAX_VOTES:,} votes at most.")
    for earlier in votes:
        earlier.is_closed = True
    change_pacing(classroom, is_paused=False)
    kind = type(block).__name__.lower()
    teacher.session.add(
        Vote(class_id=classroom.id, kind=kind, block=fields, symbols=symbols, created=time.time())
    )
    Project(view="vote").apply(teacher)


class AskFromLesson(Command):
    activity: Count
    question: Count

    def apply(self, teacher: Teacher) -> None:
        activity = teacher.own(Activity, self.activity)
        lesson = lesson_of(activity)
        blocks = {block.id: block for block in lesson.every(Asked)} if lesson else {}
        block = blocks.get(self.question)
        if not (lesson and block) or isinstance(block, Challenge):
            raise RefusedError("That is not a question that the class can vote on.")
        _ask(teacher, block, lesson.front.symbols)


class AskNew(Command):
    ask: Text = ""
    choices: Text = ""
    right: int = Field(default=0, ge=0, le=MAX_CHOICES)

    def apply(self, teacher: Teacher) -> None:
        _ask(teacher, typed_question(self.ask, self.choices, self.right), {})


class MoveVote(Command):
    vote: Count
    round: int = Field(ge=1, le=2)
    shown: Shown

    def apply(self, teacher: Teacher) -> None:
        vote = teacher.own(Vote, self.vote)
        vote.round, vote.shown = max(vote.round, self.round), self.shown
        Project(view="vote").apply(teacher)


class CloseVote(Command):
    vote: Count

    def apply(self, teacher: Teacher) -> None:
        teacher.own(Vote, self.vote).is_closed = True
        change_pacing(teacher.classroom)  # so that nobody counts as stuck for the time it took
        if teacher.classroom.projector.get("view") == "vote":
            Project(view="progress").apply(teacher)
