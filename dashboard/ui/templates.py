"""HTML from a Jinja template, for a large table: a Dash component for each of thousands of cells
would slow every update of the page. Users' text is escaped."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from dashboard.formats import counted, figure, percent, probability, shorten

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
_TEMPLATES.globals |= {
    each.__name__: each for each in (counted, figure, percent, probability, shorten)
}


def render(path: str, **values: object) -> str:
    """`path` is from the folder dashboard."""
    return _TEMPLATES.get_template(path).render(values)


def macros(path: str) -> Any:
    """A template's macros, to be called as functions."""
    return _TEMPLATES.get_template(path).module
