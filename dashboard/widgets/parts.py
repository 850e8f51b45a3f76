"""Small pieces of markup that the browser's scripts bring to life."""

from collections.abc import Iterable, Sequence
from typing import Any

from dash import html
from dash.development.base_component import Component

Children = Any  # whatever Dash takes: text, a component, or a list of them


def data(**attributes: object) -> dict[str, Any]:
    return {f"data-{name}": value for name, value in attributes.items()}


def aria(**attributes: object) -> dict[str, Any]:
    return {f"aria-{name}": value for name, value in attributes.items()}


def box(style: str, *children: Children, **more: Any) -> Component:
    return html.Div([child for child in children if child is not None], className=style, **more)


def button(label: str, action: str, style: str = "", icon: str = "", **more: Any) -> Component:
    """A button that runs one of the page's actions."""
    glyph = [html.I(className=f"bi bi-{icon}", **aria(hidden="true"))] if icon else []
    children = [*glyph, html.Span(label)] if icon else label
    return html.Button(children, className=f"button {style}", **data(action=action), **more)


def slot(name: str, style: str = "", **more: Any) -> Component:
    """An empty element that a script fills."""
    return html.Div(className=style, **data(slot=name), **more)


def readout(name: str, label: str = "", **more: Any) -> Component:
    value = html.Span(className="readout-value", **data(readout=name))
    if not label:
        return value
    return box("readout", html.Span(label, className="readout-label"), value, **more)


def key(symbol: str, meaning: Children, **more: Any) -> Component:
    """One entry of a picture's legend."""
    return html.Span(meaning, className=f"key key-{symbol}", **more)


def card(style: str, title: Children, *children: Children, **more: Any) -> Component:
    head = box("card-head", *(title if isinstance(title, list) else [html.H2(title)]))
    return html.Section([head, *children], className=f"panel {style}", **more)


def copy_link() -> Component:
    return button("Copy link", "copy", "copy", icon="link-45deg")


def table(name: str, head: Sequence[Children], rows: Iterable[Sequence[Children]]) -> Component:
    """The first cell of each row heads it. A table too wide for its place scrolls."""
    top = html.Thead(html.Tr([html.Th(cell, scope="col") for cell in head]))
    body = [html.Tr([html.Th(first, scope="row"), *map(html.Td, rest)]) for first, *rest in rows]
    whole = html.Table([top, html.Tbody(body)])
    return box("table-box", whole, tabIndex=0, role="group", **aria(label=name))
