"""Reading the lessons."""

from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from dashboard.lessons.blocks import BLOCKS, Block, Front
from dashboard.settings import links
from dashboard.settings.forms import FORMS
from dashboard.settings.setting import Form, Values

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
Wanted = TypeVar("Wanted", bound=Block)
Part = Block | SyntaxTreeNode


class Lesson(NamedTuple):
    form: Form
    front: Front
    parts: list[Part]

    def every(self, kind: type[Wanted]) -> list[Wanted]:
        return [part for part in self.parts if isinstance(part, kind)]

    def values(self, query: str) -> Values:
        return links.read(self.form, "?" + query)

    def patch(self, query: str) -> dict[str, str]:
        """What a button sets: its query, and the default of all else that decides the result."""
        named = dict(links.pairs_of("?" + query))
        texts = self.values(query).texts
        return {s.key: texts[s.key] for s in self.form if s.role != "view" or s.key in named}


def _part(node: SyntaxTreeNode) -> Part:
    if node.type == "fence" and node.info in BLOCKS:
        return BLOCKS[node.info].model_validate(yaml.safe_load(node.content))
    return node


def _read(path: Path) -> Lesson:
    _, front, body = path.read_text(encoding="utf-8").split("---\n", 2)
    parts = [_part(node) for node in SyntaxTreeNode(MARKDOWN.parse(body)).children]
    return Lesson(FORMS[f"/{path.stem}"], Front.model_validate(yaml.safe_load(front)), parts)


@cache
def course() -> dict[str, Lesson]:
    """Each page's lesson by its path, in order."""
    lessons = sorted(map(_read, Path(__file__).parent.glob("*.md")), key=lambda it: it.front.order)
    return {lesson.form.path: lesson for lesson in lessons}
