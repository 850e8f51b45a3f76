"""The Markdown parser. A few characters can stand for a great deal of page, so it has limits."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin

MAX_TOKENS = 6000  # a paragraph or a table's cell makes three, and an item of a list five
MAX_DEPTH = 20  # of bold and italics inside each other
TIMES = re.compile(r"(?<=[0-9A-Za-z)])\*{1,2}(?=[0-9A-Za-z(−-])")


class TooComplexError(ValueError):
    def __init__(self, why: str, line: int) -> None:
        super().__init__(why)
        self.line = line  # from 0


class _LimitedTokens(list[Token]):
    """It stops the parser in mid-table, where short rows are padded to the header's width."""

    def append(self, token: Token) -> None:
        if len(self) >= MAX_TOKENS:
            line = next((each.map[0] for each in reversed(self) if each.map), 0)
            raise TooComplexError(
                f"A worksheet can have about {MAX_TOKENS // 3:,} paragraphs and table cells, or "
                f"{MAX_TOKENS // 5:,} items in lists, and passes that here.",
                line,
            )
        super().append(token)


def _limit_tokens(state: StateCore) -> None:
    state.tokens = _LimitedTokens()


def _limit_depth(state: StateCore) -> None:
    for token in state.tokens:
        depth = 0
        for child in token.children or ():
            depth += child.nesting
            if depth > MAX_DEPTH:
                why = f"Bold and italics can be {MAX_DEPTH} deep inside each other."
                raise TooComplexError(why, token.map[0] if token.map else 0)


def _times_sign(state: StateInline, silent: bool) -> bool:
    """In 2*3*4 the stars multiply. Markdown would take them for italics, and show 234."""
    found = TIMES.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable("reference")  # one long address could be repeated thousands of times
    .use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False)
)
MARKDOWN.core.ruler.before("block", "limit_tokens", _limit_tokens)
MARKDOWN.core.ruler.after("inline", "limit_depth", _limit_depth)
MARKDOWN.inline.ruler.before("emphasis", "times_sign", _times_sign)
