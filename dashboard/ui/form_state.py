"""What the browser keeps of a form between requests."""

from typing import Annotated, Self

from pydantic import Field

from dashboard.catalog import form_at
from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import MAX_QUESTIONS
from dashboard.lesson_format.lesson import Lesson
from dashboard.messages import Count, Message
from dashboard.settings import links
from dashboard.settings.links import Link
from dashboard.settings.setting import Values

Texts = Annotated[dict[str, Link], Field(max_length=100)]


class FormState(Message):
    """The settings that were last accepted. `values` gives them, checked as a link's would be."""

    path: str
    texts: Texts  # where they differ from the page's defaults
    done: Count = 0  # the number of the last action that was carried out
    undo: Texts | None = None
    tried: Count | None = None  # the experiment that the settings still match
    tried_at: Count = 0  # the number of the action that set it up
    start: Count = 0  # counts the times that training has started afresh
    revision: Count = 0  # counts the times that the run has changed in any way
    # How each step with a challenge was left, as a query, by its number.
    left: dict[str, Link] = Field(default={}, max_length=MAX_QUESTIONS)
    for_browser: Texts = Field(default={})  # for clientside callbacks: see `Setting.for_browser`

    @classmethod
    def of(cls, values: Values, on_controls: Values | None = None) -> Self:
        for_browser = (on_controls or values).for_browser
        return cls(path=values.form.path, texts=values.changed_texts, for_browser=for_browser)

    @property
    def values(self) -> Values:
        return links.read_pairs(form_at(self.path, self.texts), self.texts.items())

    @property
    def lesson(self) -> Lesson:
        if not (found := self.values.form.lesson):
            raise RefusedError("This page has no lesson. Reload it.")
        return found

    def values_for(self, scene: str) -> Values:
        """For a callback that only one of the lessons' scenes has."""
        if self.lesson.front.scene != scene:
            raise RefusedError("These settings are for another page. Reload this one.")
        return self.values


class Check(Message):
    """A press of a challenge's Check, with the settings as they were then."""

    question: Count
    number: Count  # the action's
    texts: Texts
    is_experiment: bool  # whether they were just as one of the lesson's buttons had set them
