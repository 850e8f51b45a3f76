"""A lesson's own components. Most show and change a student's work, which stays in their browser.

`js/work-store.js` holds the record and its owner. These are its only way into the page, so a link,
a callback or a reload cannot answer a question.
"""

from typing import Any

from dashboard.server.dash_internals import CustomComponent
from dashboard.ui.components import Id


class WorkProgress(CustomComponent):
    visited: Any  # out: a course.progress.Visited


class LessonWork(CustomComponent):
    lesson: str
    data: Any  # out: a course.work.Work
    tried: Any  # out: the answers without what is being typed, which change less often
    is_offering: bool  # out: whether it is waiting to hear who is there


class OwnWork(CustomComponent):
    """Keeps a page's drawings or text with the student's answers, and brings them back."""

    lesson: str
    question: int  # the id to keep them under
    keys: list[str]  # of those settings
    work_keys: list[str]  # those among them that are more than a choice
    state: Any  # its form's
    inbox: Id


class Place(CustomComponent):
    """It is on each page that can be set for a class, and says where a student is."""

    name: str  # from places.py
    player: Id | None  # whose network goes on the class's wall
    settings: Id | None  # or the form's state, if its sliders set that network


class WorkOffer(CustomComponent):
    """Offers the work that was found in this browser, until some is chosen."""


class WhenUnsaved(CustomComponent):
    """Shows its children while the browser refuses to store the work."""


class StudentName(CustomComponent):
    most: int  # characters


class ChoiceAnswer(CustomComponent):
    """Each child is the label of one choice."""

    lesson: str
    question: int


class ForSet(CustomComponent):
    """It has a child for each set of a question's numbers, and shows the one being asked."""

    lesson: str
    question: int


class WrittenAnswer(CustomComponent):
    """Its children are a model answer, which is shown once the student has written theirs."""

    lesson: str
    question: int
    label: str
    most: int  # these two are in characters
    least: int


class NumberAnswer(CustomComponent):
    """Its children are the feedback."""

    lesson: str
    question: int
    label: str
    most: int  # characters
    unit: str
    has_key: bool  # whether it can be judged. If not, it is only saved.
    sets: int  # of numbers
    tried: list[str]  # out: each text for which the button or Enter was pressed
    judged: Any  # the `answer` that the feedback is about, and whether it `is_worked` out there


class ChallengeCard(CustomComponent):
    lesson: str
    question: int
    is_under_way: bool  # whether the page is set up for it
    is_met: bool  # by the page as it is now
    is_explained: bool  # whether its reason is right, or it needs none
    inbox: Id  # its form's
    verdicts: list[Any]  # on presses of Check. Each is recorded once, as a try.
    is_open: bool  # out: whether it is under way and not yet solved
