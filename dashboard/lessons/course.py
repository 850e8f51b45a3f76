"""Reading the lessons."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

import yaml
from markdown_it.tree import SyntaxTreeNode

from dashboard.lessons.blocks import BLOCKS, Asked, Block, Challenge, Front, Step
from dashboard.lessons.rendering import MARKDOWN

FOLDER = Path(__file__).parent

Wanted = TypeVar("Wanted", bound=Block)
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


def _read_yaml(text: str) -> object:
    """Every value is read as text, for its block to convert. So `say: No` is not False."""
    return yaml.load(text, yaml.BaseLoader)


def _part(node: SyntaxTreeNode) -> Part:
    if node.type == "fence" and node.info in BLOCKS:
        return BLOCKS[node.info].model_validate(_read_yaml(node.content))
    return node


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
    try:
        _, front, body = text.split("---\n", 2)
        parts = [_part(node) for node in SyntaxTreeNode(MARKDOWN.parse(body)).children]
        return Lesson(path, Front.model_validate(_read_yaml(front)), _completed(parts))
    except (ValueError, yaml.YAMLError) as error:
        error.add_note(f"This is in the lesson {path}.")
        raise


@cache
def course() -> dict[str, Lesson]:
    """Each lesson by its path, which is its file's name, in order."""
    files = FOLDER.glob("*.md")
    lessons = [read_lesson(f"/{file.stem}", file.read_text(encoding="utf-8")) for file in files]
    return {lesson.path: lesson for lesson in sorted(lessons, key=lambda it: it.front.order)}
