"""The text of a lesson or worksheet: front matter, Markdown, and blocks of YAML in fences."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

import yaml
from markdown_it.tree import SyntaxTreeNode
from pydantic import ValidationError
from yaml.composer import Composer

from dashboard.lesson_format.blocks import BLOCKS, Block
from dashboard.lesson_format.markdown import MARKDOWN, TooComplexError

Wanted = TypeVar("Wanted", bound=Block)

FRONT_MATTER = re.compile(r"\s*+---[ \t]*+\n(.*?)^---[ \t]*+$\n?", re.DOTALL | re.MULTILINE)
MAX_VALUES = 250  # in one block
QUOTE_IT = 'Put "double quotes" around any text that has a colon or a #, or begins with a symbol.'


class SourceError(ValueError):
    def __init__(self, line: int, why: str) -> None:
        super().__init__(f"Line {line}: {why}")
        self.line, self.why = line, why


class Fenced(NamedTuple):
    """Some YAML, and the line on which it begins. Lines count from 1."""

    text: str
    line: int

    def line_of(self, key: object) -> int:
        found = re.search(rf"^[ \t-]*+{re.escape(str(key))}:", self.text, re.MULTILINE)
        return self.line + self.text[: found.start()].count("\n") if found else self.line - 1


class Source(NamedTuple):
    front: Fenced
    body_line: int  # the number of lines before the body
    nodes: list[SyntaxTreeNode]

    def span(self, node: SyntaxTreeNode) -> tuple[int, int]:
        """Its first line and the one after its last, as indices into the text's lines."""
        first, end = node.map or (0, 0)
        return self.body_line + first, self.body_line + end

    def fenced(self, node: SyntaxTreeNode) -> Fenced:
        return Fenced(node.content, self.span(node)[0] + 2)


def split_source(text: str) -> Source:
    found = FRONT_MATTER.match(text)
    start = found.end() if found else 0
    front = Fenced(found[1], text[: found.start(1)].count("\n") + 1) if found else Fenced("", 2)
    body_line = text[:start].count("\n")
    try:
        nodes = SyntaxTreeNode(MARKDOWN.parse(text[start:])).children
    except TooComplexError as error:
        raise SourceError(body_line + error.line + 1, str(error)) from None
    return Source(front, body_line, nodes)


def kind_of(node: SyntaxTreeNode) -> type[Block] | None:
    return BLOCKS.get(node.info.strip().lower()) if node.type == "fence" else None


class _TooLargeError(Exception):
    pass


class _Loader(Composer, yaml.CBaseLoader):
    """Every value is read as text, for its block to convert. So `say: No` is not False.

    libyaml reads the text, and Python builds the tree, which lets its size be limited on the way.
    """

    def __init__(self, text: str) -> None:
        yaml.CBaseLoader.__init__(self, text)
        Composer.__init__(self)
        self.values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise _TooLargeError
        if self.check_event(yaml.AliasEvent):  # a few of them could stand for gigabytes
            alias: Any = self.peek_event()
            raise yaml.MarkedYAMLError(problem_mark=alias.start_mark)
        return super().compose_node(parent, index)


def _in_words(kind: type[Block], error: Mapping[str, Any]) -> str:
    field = next((str(place) for place in reversed(error["loc"]) if isinstance(place, str)), "")[
        :40
    ]
    if error["type"] == "missing":
        return f"This needs a line that begins “{field}:”."
    if error["type"] == "extra_forbidden":
        known = f" There are: {', '.join(kind.model_fields)}." if len(error["loc"]) == 1 else ""
        return f"There is no field called “{field}” here.{known}"
    if not field:
        return "Each line here should be a name, a colon and a value."
    advice = f" {QUOTE_IT}" if error["type"] == "string_type" else ""
    return f"{field}: {error['msg']}.{advice}"


def read_yaml(fenced: Fenced) -> Any:
    try:
        return yaml.load(fenced.text, _Loader) or {}
    except _TooLargeError:
        raise SourceError(fenced.line, f"A block can hold {MAX_VALUES} names and values.") from None
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        line = fenced.line + (mark.line if mark else 0)
        raise SourceError(line, f"This cannot be read. {QUOTE_IT}") from None


def read_block(kind: type[Wanted], fenced: Fenced) -> Wanted:
    try:
        return kind.model_validate(read_yaml(fenced))
    except ValidationError as error:
        first = error.errors()[0]
        line = fenced.line_of(first["loc"][0] if first["loc"] else "")
        raise SourceError(line, _in_words(kind, first)) from None


def yaml_text(block: Block, without: Any = None) -> str:
    """`without` names fields as pydantic's `exclude` does. No line of it can end a fence."""

    class Dumper(yaml.SafeDumper):
        def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> Any:
            return super().represent_scalar(tag, value, '"' if "\n" in value else style)

    fields = block.model_dump(exclude_defaults=True, exclude=without)
    return str(yaml.dump(fields, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=10**6))


def fence(block: Block, without: Any = None) -> str:
    return f"```{type(block).__name__.lower()}\n{yaml_text(block, without)}```"
