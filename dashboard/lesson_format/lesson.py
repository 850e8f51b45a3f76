"""A lesson, read from its text."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from dashboard.lesson_format.blocks import Asked, Block, Challenge, Front, Step
from dashboard.lesson_format.source import SourceError, Wanted, kind_of, read_block, split_source

Part = Block | SyntaxTreeNode


class Sections(NamedTuple):
    before: list[Part]
    steps: list[tuple[Step, list[Part]]]
    after: list[Part]


def is_heading(part: Part) -> bool:
    return isinstance(part, SyntaxTreeNode) and part.type == "heading"


class Lesson(NamedTuple):
    path: str
    front: Front
    parts: list[Part]
    lines: list[int]  # where each part begins in the text
    is_worksheet: bool = False  # a teacher's own, and not one of the course's

    def every(self, kind: type[Wanted]) -> list[Wanted]:
        return [part for part in self.parts if isinstance(part, kind)]

    def number_of(self, block: Block) -> int:
        """Its place among the blocks of its kind, from 0."""
        return next(n for n, each in enumerate(self.every(type(block))) if each is block)

    def sections(self) -> Sections:
        """A tour's steps run from its first step to the next heading."""
        found = Sections([], [], [])
        current = found.before
        for part in self.parts:
            if isinstance(part, Step):
                found.steps.append((part, current := []))
                continue
            if found.steps and is_heading(part):
                current = found.after
            current.append(part)
        return found


def direction_of(lesson: Lesson) -> str:
    """It is rtl if most letters of its title, questions and prose are written right to left."""
    prose = (part for part in lesson.parts if isinstance(part, SyntaxTreeNode))
    texts = [lesson.front.title, *(asked.ask for asked in lesson.every(Asked))]
    texts += [each.content for node in prose for each in node.walk() if each.type == "text"]
    counts = Counter(map(unicodedata.bidirectional, "".join(texts)))
    return "rtl" if counts["R"] + counts["AL"] > counts["L"] else "ltr"


def _completed(parts: Sequence[Part]) -> list[Part]:
    """Number the questions, and tie each challenge in a tour to its step."""
    taken = {part.id for part in parts if isinstance(part, Asked)}
    free = (number for number in count(1) if number not in taken)
    found: list[Part] = []
    step, steps = None, 0
    for part in parts:
        steps += isinstance(part, Step)
        step = part if isinstance(part, Step) else None if is_heading(part) else step
        changes: dict[str, object] = {}
        if isinstance(part, Challenge) and step:
            changes["set"] = f"step={steps}&{part.set or step.set}"
        if isinstance(part, Asked):
            found.append(part.model_copy(update=changes | {"id": part.id or next(free)}))
        else:
            found.append(part)
    return found


def read_lesson(path: str, text: str) -> Lesson:
    """Raises SourceError."""
    try:
        source = split_source(text)
        front = read_block(Front, source.front)
        parts = [
            read_block(kind, source.fenced(node)) if (kind := kind_of(node)) else node
            for node in source.nodes
        ]
    except SourceError as error:
        error.add_note(f"This is in the lesson {path}.")
        raise
    return Lesson(
        path, front, _completed(parts), [source.span(node)[0] + 1 for node in source.nodes]
    )
