"""A student's answers to a lesson or worksheet, as one link."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, ValidationError

from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import MAX_QUESTIONS
from dashboard.messages import Message
from dashboard.settings import links
from dashboard.settings.kinds import UnusableError
from dashboard.settings.worksheets import (
    ANSWERS_PATH,
    HANDED,
    MAX_BYTES,
    VERSION,
    WORK,
    packed,
    unpacked,
)

MAX_NAME = 100
MAX_WORDS = 100  # characters, to which a question or a choice is cut
Words = Annotated[str, Field(max_length=MAX_WORDS)]
Typed = Annotated[str, Field(max_length=20_000)]  # a challenge's evidence is the longest


class Given(Message):
    """A choice's number from 1, or what was typed.

    A challenge has the queries of its first Check, and of the Check that met it. If none did,
    `last` is empty.
    """

    first: Typed
    last: Typed


Answers = Annotated[dict[int, Given], Field(max_length=MAX_QUESTIONS)]  # by the question's id


class Wording(Message):
    """For reading an answer without its worksheet. Marking never looks at it."""

    ask: Words
    first: Words = ""  # a choice's words, or a challenge's settings
    last: Words = ""
    picture: Typed = ""  # for a challenge, a link to a page that shows what was last judged


class HandIn(Message):
    """This is a stored format: a field may be added, with a default, but never changed."""

    of: str = Field(max_length=40)  # see `name_of` in lesson_format/answer_key.py
    title: str = Field(max_length=200)
    name: str = Field(max_length=MAX_NAME)
    time: datetime
    answers: Answers
    wordings: dict[int, Wording] = Field(default={}, max_length=MAX_QUESTIONS)  # a worksheet's
    edition: int = 1  # of the lesson's questions
    own: Typed = ""  # a project's drawings, for its card: see own_settings.py


def hand_in_link(work: HandIn) -> str:
    text = work.model_dump_json(exclude_defaults=True)
    if len(text.encode()) > MAX_BYTES:
        raise RefusedError("These answers are too long for a link. Shorten the written ones.")
    return f"{ANSWERS_PATH}?{HANDED.key}={VERSION}#{WORK.key}={packed(text)}"


def hand_in_of(link: str) -> HandIn:
    given = dict(links.pairs_of(link[: links.MAX_CHARACTERS]))
    try:
        return HandIn.model_validate_json(
            unpacked(given.get(HANDED.key, ""), given.get(WORK.key, ""), "answers")
        )
    except UnusableError as error:
        raise RefusedError(str(error)) from None
    except ValidationError:
        raise RefusedError("The answers in this link have been altered.") from None
