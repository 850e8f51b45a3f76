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


def _read_yaml(text: str) -> object:
    """Every value is read as text, for its block to convert. So `say: No` is not False."""
    return yaml.load(text, yaml.BaseLoader)


def _part(node: SyntaxTreeNode) -> Part:
    if node.type == "fence" and node.info in BLOCKS:
        return BLOCKS[node.info].model_validate(_read_yaml(node.content))
    return node


def read_lesson(path: str, text: str) -> Lesson:
    try:
        _, front, body = text.split("---\n", 2)
        parts = [_part(node) for node in SyntaxTreeNode(MARKDOWN.parse(body)).children]
        return Lesson(path, Front.model_validate(_read_yaml(front)), parts)
    except (ValueError, yaml.YAMLError) as error:
        error.add_note(f"This is in the lesson {path}.")
        raise


@cache
def course() -> dict[str, Lesson]:
    """Each lesson by its path, which is its file's name, in order."""
    files = FOLDER.glob("*.md")
    lessons = [read_lesson(f"/{file.stem}", file.read_text(encoding="utf-8")) for file in files]
    return {lesson.path: lesson for lesson in sorted(lessons, key=lambda it: it.front.order)}
