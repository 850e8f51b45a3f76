"""A project's model card, from a student's answers."""

from collections.abc import Mapping

from dashboard.catalog import page_of
from dashboard.course.challenges import is_within_rules
from dashboard.course.hand_ins import Given
from dashboard.description import ModelCard
from dashboard.lesson_format.blocks import Challenge, Written
from dashboard.lesson_format.lesson import Lesson
from dashboard.settings import links
from dashboard.settings.setting import Form
from dashboard.trainer.models import trained_parameters


def card_texts(lesson: Lesson, answers: Mapping[int, Given]) -> list[str]:
    """The written answers that have points, in order."""
    blocks = (block for block in lesson.every(Written) if block.points)
    return [answers[block.id].last if block.id in answers else "" for block in blocks]


def handed_card(form: Form, answers: Mapping[int, Given]) -> ModelCard | None:
    """Of the network with which the first challenge was met, or else was first checked."""
    lesson, card = form.lesson, page_of(form).card
    assert lesson
    block = next((each for each in lesson.every(Challenge) if each.id in answers), None)
    if not (card and block):
        return None
    values = links.read(form, answers[block.id].last or answers[block.id].first)
    if not is_within_rules(block, values):
        return None
    return card(values, trained_parameters(values), card_texts(lesson, answers))
