"""A lesson's Markdown as components. dcc.Markdown would arrive late and move the page about."""

from dash import html
from markdown_it.tree import SyntaxTreeNode

from dashboard.lessons.course import MARKDOWN
from dashboard.lessons.stored import quoted
from dashboard.widgets.parts import Children, box


def prose(node: SyntaxTreeNode) -> list[Children]:
    if node.type in {"text", "softbreak"}:
        return [quoted(node.content) if node.type == "text" else " "]
    if node.type == "code_inline":
        return [html.Code(node.content)]
    if node.type == "fence":  # one that names no block holds formulas
        return [box("formula", node.content.rstrip())]
    inside = [part for child in node.children for part in prose(child)]
    if node.type in {"root", "inline"} or node.hidden:
        return inside
    attributes = {"href": node.attrs["href"]} if node.type == "link" else {}
    return [getattr(html, node.tag.capitalize())(inside, **attributes)]


def phrase(text: str) -> list[Children]:
    return prose(SyntaxTreeNode(MARKDOWN.parseInline(text)))
