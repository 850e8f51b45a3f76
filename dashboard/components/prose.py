"""A lesson's Markdown, as HTML. dcc.Markdown arrives late, and so moves the page about."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from dash import get_relative_path
from dash.development.base_component import Component
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from dashboard.components.custom import Html
from dashboard.lessons.course import MARKDOWN
from dashboard.playback.stored import quoted


def _with_prefix(token: Token) -> Token:
    """A relative link or image is one of this server's, whatever address the lesson is at."""
    attrs = dict(token.attrs)
    for name in {"href", "src"} & attrs.keys():
        address = str(attrs[name])
        if urlsplit(address).path and not urlsplit(address).scheme and not address.startswith("//"):
            attrs[name] = get_relative_path("/" + address.lstrip("/"))
    children = token.children and [*map(_with_prefix, token.children)]
    return token.copy(attrs=attrs, children=children)


def _rendered(tokens: Sequence[Token]) -> str:
    return quoted(MARKDOWN.renderer.render([*map(_with_prefix, tokens)], MARKDOWN.options, {}))


def prose(nodes: Sequence[SyntaxTreeNode]) -> Component:
    return Html(
        html=_rendered([token for node in nodes for token in node.to_tokens()]), className="prose"
    )


def phrase(text: str) -> Component:
    return Html(html=_rendered(MARKDOWN.parseInline(text)), inline=True)
