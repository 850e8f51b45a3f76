"""A lesson's Markdown as HTML, with its formulas typeset and its terms defined.

$w x + b$                    a formula, and between $$ one on its own line
[loss](glossary)             a term, whose definition shows on hover, focus or tap
[slopes](glossary#gradient)  the same, in other words
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from markdown_it.common.utils import escapeHtml
from markdown_it.token import Token

from dashboard.lesson_format.formulas import mathml
from dashboard.lesson_format.glossary import term_for
from dashboard.lesson_format.markdown import MARKDOWN

PAIR = re.compile(r"(\(−?[\d.]{1,9},) (?=−?\d)")
ONE_SUBSCRIPT = re.compile(r"_([0-9])")
BRACED_NEGATIVE = re.compile(r"(?<![\w^}])\{-([0-9.]+)\}")


def _raw(markup: str) -> Token:
    return Token("html_inline", "", 0, content=markup)


def _unbroken(tokens: Sequence[Token]) -> Iterator[Token]:
    """No line ends inside a pair such as (1, −1), or between a formula and its full stop."""
    is_after_formula = False
    for token in tokens:
        text = token.content if token.type == "text" else ""
        if is_after_formula:
            rest = text.lstrip(".,:;?!)")
            yield _raw(text.removesuffix(rest) + "</span>")
            text = rest
        is_after_formula = token.type == "math_inline"
        if is_after_formula:
            yield _raw('<span class="text-nowrap">')
        is_text = token.type == "text"
        yield token.copy(content=PAIR.sub("\\1\N{NO-BREAK SPACE}", text)) if is_text else token
    if is_after_formula:
        yield _raw("</span>")


class Renderer(NamedTuple):
    symbols: Mapping[str, str]  # the colours of letters in formulas
    with_prefix: Callable[[str], str]  # makes the address of one of this server's paths
    is_worksheet: bool = False  # a stranger's text, which may fetch nothing

    @classmethod
    def of(cls, symbols: Mapping[str, str], is_worksheet: bool = False) -> "Renderer":
        """For text that is checked, and not shown."""
        return cls(symbols, str, is_worksheet)

    def blocks(self, tokens: Sequence[Token]) -> str:
        html: str = MARKDOWN.renderer.render([*self._rewritten(tokens)], MARKDOWN.options, {})
        return html

    def phrase(self, text: str) -> str:
        return self.blocks(MARKDOWN.parseInline(text))

    def _address(self, address: str) -> str:
        """A relative link or image is one of this server's, whatever address the lesson is at."""
        parts = urlsplit(address)
        is_ours = parts.path and not parts.scheme and not address.startswith("//")
        return self.with_prefix("/" + address.lstrip("/")) if is_ours else address

    def _definition(self, words: str) -> str:
        term = term_for(words)
        if not term:
            raise ValueError(f"The glossary has no term “{words[:40]}”.")
        text = f"<strong>{escapeHtml(term.heading)}.</strong> {self.phrase(term.means)}"
        return f'<span class="definition" role="tooltip">{text}</span></span>'

    def _rewritten(self, tokens: Sequence[Token]) -> Iterator[Token]:
        term: str | None = None
        words = ""
        for token in _unbroken(tokens):
            page, _, fragment = str(token.attrs.get("href", "")).partition("#")
            words += (
                token.content
                if token.type == "text"
                else (" " if token.type == "softbreak" else "")
            )
            if token.type in {"math_inline", "math_block"}:
                is_block = token.type == "math_block"
                formula = mathml(token.content, is_block, self.symbols)
                yield _raw(f'<div class="equation">{formula}</div>' if is_block else formula)
            elif token.type == "image" and self.is_worksheet:
                raise ValueError("A worksheet cannot show images. Link to one instead.")
            elif page == "glossary":
                term, words = unquote(fragment), ""
                yield _raw('<span class="defined" tabindex="0">')
            elif token.type == "link_close" and term is not None:
                yield _raw(self._definition(term or words))
                term = None
            else:
                attrs = {
                    name: self._address(str(value)) if name in {"href", "src"} else value
                    for name, value in token.attrs.items()
                }
                if self.is_worksheet and "href" in attrs:
                    attrs |= {"rel": "noopener noreferrer nofollow", "target": "_blank"}
                children = token.children and [*self._rewritten(token.children)]
                yield token.copy(attrs=attrs, children=children)


def _plain_token(token: Token) -> str:
    if token.type.endswith("break"):
        return " "
    if not token.type.startswith("math"):
        return token.content
    lowered = ONE_SUBSCRIPT.sub(lambda found: "₀₁₂₃₄₅₆₇₈₉"[int(found[1])], token.content)
    return BRACED_NEGATIVE.sub(r"−\1", lowered)


def plain_text(phrase: str) -> str:
    """Its words, with no markup. All but the simplest parts of a formula stay as they were typed.

    >>> plain_text("Let **it** be $w_1 = {-0.5}$, or $e^{-1}$")
    'Let it be w₁ = −0.5, or e^{-1}'
    """
    return "".join(map(_plain_token, MARKDOWN.parseInline(phrase)[0].children or []))
