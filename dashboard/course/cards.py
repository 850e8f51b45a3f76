"""A project's model card, from a student's answers."""

from collections.abc import Mapping

from dashboard.catalog import page_of
from dashboard.course.challenges import is_within_rules
from dashboard.course.hand_ins import Given
from dashboard.course.own_settings import own_texts, with_own
from dashboard.course.work import RecordedAnswers
from dashboard.description import ModelCard
from dashboard.lesson_format.blocks import OWN_WORK, Challenge, Written
from dashboard.lesson_format.lesson import Lesson
from dashboard.settings import links
from dashboard.settings.setting import Form
from dashboard.trainer.models import trained_parameters


def card_texts(lesson: Lesson, answers: Mapping[int, Given]) -> list[str]:
    """The written answers that have points, in order."""
    blocks = (block for block in lesson.every(Written) if block.points)
    return [answers[block.id].last if block.id in answers else "" for block in blocks]


def own_to_hand_in(form: Form, answers: RecordedAnswers) -> str:
    """What a card needs besides the answers. A page with no card hands in nothing of the kind."""
    has_card = page_of(form).card and OWN_WORK in answers
    return (answers[OWN_WORK].draft or "") if has_card else ""


def handed_card(form: Form, answers: Mapping[int, Given], own: str) -> ModelCard | None:
    """Of the network that the first challenge trains, on what the student has made.

    Without `own`, it is the one with which that challenge was met, or else was first checked.
    """
    lesson, card = form.lesson, page_of(form).card
    assert lesson
    block = next(iter(lesson.every(Challenge)), None)
    if not (card and block):
        return None
    if texts := own_texts(own):
        values = with_own(links.read(form, f"?{block.set}"), texts)
    elif given := answers.get(block.id):
        values = links.read(form, given.last or given.first)
    else:
        return None
    if values.refusal or values.notices or not is_within_rules(block, values):
        return None
    return card(values, trained_parameters(values), card_texts(lesson, answers))
