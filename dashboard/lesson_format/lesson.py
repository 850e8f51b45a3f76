"""A lesson, read from its text."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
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


def _as_first_marked(part: Part) -> Part:
    if isinstance(part, Challenge):
        part = part.model_copy(update={"reason": 0})
    if isinstance(part, Asked) and part.first_points is not None:
        return part.model_copy(update={"points": part.first_points})
    return part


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

    @property
    def steps(self) -> list[Step]:
        return self.every(Step)

    @property
    def core_length(self) -> int:
        """How many of the steps are for every student."""
        return self.front.core or len(self.steps)

    def position_of(self, step_id: int | str) -> int:
        """A step's place in the tour, from 1. It is 0 if no step has this id."""
        return next((at for at, step in enumerate(self.steps, 1) if step.id == int(step_id)), 0)

    def core_parts(self) -> list[Part]:
        """All but the steps under Go further."""
        before, steps, after = self.sections()
        core = [part for step, parts in steps[: self.core_length] for part in (step, *parts)]
        return [*before, *core, *after]

    def in_edition(self, edition: int) -> "Lesson":
        """As it is marked for work that was done in that edition."""
        if edition > 1:
            return self
        return self._replace(parts=[_as_first_marked(part) for part in self.parts])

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


def _free_ids(parts: Sequence[Part], kind: type[Asked | Step]) -> Iterator[int]:
    taken = {part.id for part in parts if isinstance(part, kind)}
    return (number for number in count(1) if number not in taken)


def _completed(parts: Sequence[Part]) -> list[Part]:
    """Give the steps and the questions their ids, and tie each challenge in a tour to its step."""
    step_ids, question_ids = _free_ids(parts, Step), _free_ids(parts, Asked)
    found: list[Part] = []
    step = None
    for part in parts:
        changes: dict[str, object] = {}
        if isinstance(part, Step):
            found.append(step := part.model_copy(update={"id": part.id or next(step_ids)}))
            continue
        if is_heading(part):
            step = None
        if isinstance(part, Challenge) and step:
            changes["set"] = f"step={step.id}&{part.set or step.set}"
        if isinstance(part, Asked):
            found.append(part.model_copy(update=changes | {"id": part.id or next(question_ids)}))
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
