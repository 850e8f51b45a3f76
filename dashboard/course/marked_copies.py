"""A student's marks and the teacher's comment, as one link to give back."""

from pydantic import Field, ValidationError

from dashboard.errors import RefusedError
from dashboard.lesson_format.blocks import MAX_QUESTIONS
from dashboard.messages import Message
from dashboard.settings import links
from dashboard.settings.kinds import Text, UnusableError
from dashboard.settings.setting import Setting
from dashboard.settings.worksheets import MAX_BYTES, VERSION, packed, unpacked

MARKED_PATH = "/marked"
MARKED = Setting("marked", "Marked", Text(8), "", "The format version: 1.", "view")
COPY = Setting(
    "copy", "Marked copy", Text(2 * MAX_BYTES), "", "As Return marks packs it.", "view", inline=0
)
MAX_WORDS = 300  # characters, to which a question and its answer are cut


class MarkedAnswer(Message):
    ask: str = Field(max_length=MAX_WORDS)
    answer: str = Field(default="", max_length=MAX_WORDS)
    right: bool | None = None  # None where there is no answer, or the teacher judged it
    points: float | None = None  # None until the teacher has given them
    out_of: float


class MarkedCopy(Message):
    """This is a stored format: a field may be added, with a default, but never changed.

    It has no right answers, and nothing about any other student.
    """

    title: str = Field(max_length=200)
    name: str = Field(max_length=1000)
    points: float | None = None
    full: float | None = None
    comment: str = Field(default="", max_length=2000)
    answers: list[MarkedAnswer] = Field(default=[], max_length=MAX_QUESTIONS)
    scores: dict[str, str] = Field(default={}, max_length=10)  # of a playground result


def marked_link(copy: MarkedCopy) -> str:
    text = copy.model_dump_json(exclude_defaults=True)
    return f"{MARKED_PATH}?{MARKED.key}={VERSION}#{COPY.key}={packed(text)}"


def marked_copy_of(link: str) -> MarkedCopy:
    given = dict(links.pairs_of(link[: links.MAX_CHARACTERS]))
    try:
        text = unpacked(given.get(MARKED.key, ""), given.get(COPY.key, ""), "marks")
        return MarkedCopy.model_validate_json(text)
    except UnusableError as error:
        raise RefusedError(str(error)) from None
    except ValidationError:
        raise RefusedError("The marks in this link have been altered.") from None
