"""Reading the lessons."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from dashboard.lessons.blocks import BLOCKS, Block, Front

FOLDER = Path(__file__).parent
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")

Wanted = TypeVar("Wanted", bound=Block)
Part = Block | SyntaxTreeNode


class Lesson(NamedTuple):
    path: str
    front: Front
    parts: list[Part]

    def every(self, kind: type[Wanted]) -> list[Wanted]:
        return [part for part in self.parts if isinstance(part, kind)]


def _part(node: SyntaxTreeNode) -> Part:
    if node.type == "fence" and node.info in BLOCKS:
        return BLOCKS[node.info].model_validate(yaml.safe_load(node.content))
    return node


def read_lesson(path: str, text: str) -> Lesson:
    _, front, body = text.split("---\n", 2)
    parts = [_part(node) for node in SyntaxTreeNode(MARKDOWN.parse(body)).children]
    return Lesson(path, Front.model_validate(yaml.safe_load(front)), parts)


@cache
def course() -> dict[str, Lesson]:
    """Each lesson by its path, which is its file's name, in order."""
    files = FOLDER.glob("*.md")
    lessons = [read_lesson(f"/{file.stem}", file.read_text(encoding="utf-8")) for file in files]
    return {lesson.path: lesson for lesson in sorted(lessons, key=lambda it: it.front.order)}
