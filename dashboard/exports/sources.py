"""What generated programs are made from: templates, and the engine's own functions."""

import inspect
import re
from collections.abc import Callable, Iterator
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

TEMPLATES = Environment(
    loader=PackageLoader("dashboard.exports", "programs"),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
TEMPLATES.filters["literal"] = ascii


def _definitions(function: Callable[..., Any]) -> Iterator[str]:
    for name in function.__code__.co_names:
        if inspect.isfunction(helper := function.__globals__.get(name)):
            yield from _definitions(helper)
    head = f"def {function.__name__}({', '.join(inspect.signature(function).parameters)}):\n"
    body = inspect.getsource(function).partition(":\n")[2].rstrip()
    yield head + re.sub(r"  # type: .*", "", body)


def source_of(*functions: Callable[..., Any]) -> str:
    """Some of the engine's functions, each after those that it calls, without annotations."""
    found = (definition for function in functions for definition in _definitions(function))
    return "\n\n\n".join(dict.fromkeys(found))
