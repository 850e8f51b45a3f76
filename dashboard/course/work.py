"""A student's work on one lesson, as their browser keeps it, and the answers that it comes to."""

from typing import Annotated, NamedTuple

from pydantic import Field

from dashboard.course.hand_ins import MAX_NAME, Given, Typed
from dashboard.course.judging import judge_answer, split_set
from dashboard.lesson_format.blocks import MAX_QUESTIONS, Asked, Challenge, Number, Written
from dashboard.lesson_format.lesson import Lesson
from dashboard.messages import Message


class RecordedTry(NamedTuple):
    answer: Typed
    met: bool | None = None  # for a challenge


class RecordedAnswer(NamedTuple):
    tries: Annotated[list[RecordedTry], Field(max_length=1000)]
    draft: Typed | None = None  # typed since the last try


RecordedAnswers = Annotated[dict[int, RecordedAnswer], Field(max_length=MAX_QUESTIONS)]  # by id


class Work(Message):
    name: str = Field(max_length=MAX_NAME)
    answers: RecordedAnswers


def _is_number(block: Number, text: str) -> bool:
    return judge_answer(block, text).is_right is not None


def _is_new_set(block: Asked, draft: str) -> bool:
    """Asking for new numbers leaves a draft with nothing typed in it, which is no answer."""
    return isinstance(block, Number) and bool(draft) and not split_set(block, draft)[0]


def given_answer(block: Asked, answer: RecordedAnswer) -> Given | None:
    """None if there is no answer. What stands in a box counts, whether or not it was checked."""
    texts = [each.answer for each in answer.tries]
    if isinstance(block, Challenge):
        solution = next((each.answer for each in answer.tries if each.met), "")
        return Given(first=texts[0], last=solution) if texts else None
    if answer.draft is not None and not _is_new_set(block, answer.draft):
        texts.append(answer.draft)
    if not texts or not texts[-1].strip():
        return None
    first, last = texts[0], texts[-1]
    if isinstance(block, Written):
        first = last
    if isinstance(block, Number):  # a slip such as "o.5" was no attempt
        first = next((text for text in texts if _is_number(block, text)), last)
    return Given(first=first, last=last)


def given_answers(lesson: Lesson, answers: RecordedAnswers) -> dict[int, Given]:
    """The first and the last answer to each question that has any, by its id."""
    found = {}
    for block in lesson.every(Asked):
        if block.id in answers and (given := given_answer(block, answers[block.id])):
            found[block.id] = given
    return found
