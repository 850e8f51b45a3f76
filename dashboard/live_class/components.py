"""The components that hold a browser's part in a class. Their React functions are in js/."""

from typing import Any

from dashboard.server.dash_internals import CustomComponent


class StudentLink(CustomComponent):
    """The browser's end of a student's poll. It draws the bar at the top of their pages."""

    home: str  # the address of /join
    joined: Any  # a new student's secret
    reply: Any
    poll: Any  # out: the next request, a classroom.polling.Poll
    urgent_asks: int  # out: counts the times that it could not wait for the next tick
    gap: int  # out: milliseconds between polls, or 0 for none
    secret: str  # out: once the server has accepted it
    version: str  # out: it changes whenever the student's own list of work may have
    is_voting: bool  # out
    is_paused: bool  # out


class JoinState(CustomComponent):
    """Its two children are for joining and for a member. In between, it says what to wait for."""


class OwnAnswers(CustomComponent):
    """Asks whether answers that were given before joining are this student's."""


class PersonalLink(CustomComponent):
    """A button that copies it. It is never on show, since a neighbour could read it."""

    home: str


class LeaveButtons(CustomComponent):
    """The personal link, a warning if any work is unsaved, and Leave."""

    home: str


class VoteState(CustomComponent):
    """Once the student has voted, it says whether the vote is saved."""

    lesson: str
    question: int


class IfClassWork(CustomComponent):
    """Its children are there only on a page that the student's class has set."""


class TeacherLink(CustomComponent):
    """Sends a teacher's commands, and tells how they went. It draws the bar on their lessons."""

    home: str  # the address of /class
    commands: list[Any]  # out: those that wait, oldest first
    is_idle: bool  # out
    results: list[Any]


class OwnClasses(CustomComponent):
    """The classes that this browser has a link to. It draws nothing."""

    secret: str  # out: of the one that this tab is on
    teacher_key: str  # out: if `foldlab` opened this tab
    started: Any  # a class to add: its secret and its name, and any secret that it `replaces`
    named: Any  # a secret, and its class's name now


class ClassMenu(CustomComponent):
    """Chooses among this browser's classes."""

    can_start: bool  # whether it offers to start another


class ProjectorLink(CustomComponent):
    """Opens `href` for this tab's class, in a window of its own."""

    href: str


class CopyClassLink(CustomComponent):
    """Copies the secret link of this tab's class. It is never on show: a screen may be shared."""

    href: str


class ForgetClass(CustomComponent):
    """A button that takes this tab's class out of the browser."""

    warning: str  # to confirm first
