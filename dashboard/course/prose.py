"""A lesson's Markdown, as HTML. dcc.Markdown arrives late, and so moves the page about."""

from collections.abc import Mapping, Sequence
from typing import Self

from dash import get_relative_path
from dash.development.base_component import Component
from markdown_it.tree import SyntaxTreeNode

from dashboard.course.stored import quoted
from dashboard.lesson_format.lesson import Lesson
from dashboard.lesson_format.rendering import Renderer
from dashboard.ui.components import Html


class Prose:
    def __init__(self, lesson: Lesson | None = None) -> None:
        symbols = lesson.front.symbols if lesson else {}
        self.renderer = Renderer(symbols, get_relative_path, bool(lesson and lesson.is_worksheet))

    @classmethod
    def for_users_text(cls, symbols: Mapping[str, str]) -> Self:
        """For words that stand apart from any lesson. They get a worksheet's stricter rules."""
        prose = cls()
        prose.renderer = prose.renderer._replace(symbols=symbols, is_worksheet=True)
        return prose

    def paragraphs_html(self, nodes: Sequence[SyntaxTreeNode]) -> str:
        tokens = [token for node in nodes for token in node.to_tokens()]
        return quoted(self.renderer.blocks(tokens))

    def phrase_html(self, text: str) -> str:
        return quoted(self.renderer.phrase(text))

    def paragraphs(self, nodes: Sequence[SyntaxTreeNode], class_name: str = "") -> Component:
        return Html(html=self.paragraphs_html(nodes), className=f"prose {class_name}".strip())

    def phrase(self, text: str, class_name: str = "") -> Component:
        return Html(html=self.phrase_html(text), inline=True, className=class_name)
