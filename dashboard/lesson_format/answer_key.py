"""Which parts of a worksheet give its answers away, and the worksheet without them."""

import hashlib
import json
from typing import Any

from dashboard.lesson_format import blocks
from dashboard.lesson_format.lesson import Lesson
from dashboard.lesson_format.source import fence, kind_of, read_block, split_source, yaml_text

KEY_FIELDS: dict[type[blocks.Block], Any] = {
    blocks.Question: {"answers": {"__all__": {"right", "why"}}},
    blocks.Guess: {"answers": {"__all__": {"right", "why"}}},
    blocks.Number: {"answer", "within", "why", "mistakes", "hint", "again"},
    blocks.Written: {"key", "model"},
    blocks.Challenge: {"solution", "working"},
    blocks.Try: {"expect"},
    blocks.Step: {"expect"},
    blocks.Comparison: {"expect"},
}


def without_key(text: str) -> str:
    """Every block is written afresh, which also drops any comments in it."""
    source, lines = split_source(text), text.split("\n")
    for node in reversed(source.nodes):
        if kind := kind_of(node):
            first, end = source.span(node)
            lines[first:end] = [fence(read_block(kind, source.fenced(node)), KEY_FIELDS.get(kind))]
    front = yaml_text(read_block(blocks.Front, source.front))
    return "\n".join([f"---\n{front}---", *lines[source.body_line :]])


def is_keyed(block: blocks.Asked) -> bool:
    """Whether it says which answer is right."""
    if isinstance(block, blocks.Question):
        return any(answer.right for answer in block.answers)
    return isinstance(block, blocks.Number) and block.answer is not None


def has_key(lesson: Lesson) -> bool:
    texts = ("key", "model", "solution", "working")
    return any(
        is_keyed(asked) or any(getattr(asked, name, "") for name in texts)
        for asked in lesson.every(blocks.Asked)
    )


def name_of(lesson: Lesson) -> str:
    """What answers are kept and handed in under: a lesson's path, or a digest of a worksheet.

    That is of its title and questions alone. So both of its links have the same one, and a teacher
    can mend its prose or its key after it is set. Hand-ins depend on this staying as it is.
    """
    if not lesson.is_worksheet:
        return lesson.path
    questions = [
        [asked.id, asked.ask, *(answer.say for answer in getattr(asked, "answers", ()))]
        for asked in lesson.every(blocks.Asked)
    ]
    return hashlib.sha256(json.dumps([lesson.front.title, questions]).encode()).hexdigest()[:16]
