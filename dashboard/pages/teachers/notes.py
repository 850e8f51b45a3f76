"""A lesson's notes for its teacher, from the teaching.yaml in its folder. Texts are Markdown."""

from functools import cache

from dashboard.catalog import lesson_file
from dashboard.lesson_format.blocks import Block
from dashboard.lesson_format.source import Fenced, read_block


class Stretch(Block):
    """Some steps of the core path."""

    until: int  # the id of the last
    minutes: int


class Misconception(Block):
    belief: str
    reply: str


class Remark(Block):
    step: int  # its id
    words: str


class RoomQuestion(Block):
    question: str
    answer: str


class Notes(Block):
    class_number: int = 0  # in the plan. With none, the lesson ends its week.
    timing: tuple[Stretch, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()
    say: tuple[Remark, ...] = ()
    ask: tuple[RoomQuestion, ...] = ()
    afterwards: str = ""  # with the time that is left


@cache
def notes_on(path: str) -> Notes:
    file = lesson_file(path).with_name("teaching.yaml")
    return read_block(Notes, Fenced(file.read_text("utf-8"), 1)) if file.exists() else Notes()
