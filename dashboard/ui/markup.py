"""Small pieces of layout that have no callbacks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.ui.components import Children, Conditional, Id, WhenShown


def data(**attributes: object) -> dict[str, Any]:
    return {f"data-{name}": value for name, value in attributes.items()}


def aria(**attributes: object) -> dict[str, Any]:
    return {f"aria-{name}": value for name, value in attributes.items()}


def box(class_name: str, *children: Children, **more: Any) -> Component:
    """A Div. A child that is None is left out."""
    kept = [child for child in children if child is not None]
    return html.Div(kept, className=class_name, **more)


def conditional(class_name: str, *children: Children, **visibility: Any) -> Component:
    """A box that a callback hides and shows. `visibility` is the properties of a Conditional."""
    kept = [child for child in children if child is not None]
    return Conditional(kept, className=class_name, **visibility)


def icon(name: str) -> Component:
    return html.I(className=f"bi bi-{name}", **aria(hidden="true"))


def button(
    label: Children, icon_name: str = "", color: str = "secondary", **more: Any
) -> Component:
    children = [icon(icon_name), html.Span(label)] if icon_name else label
    made: Component = dbc.Button(children, color=color, **more)
    return made


def field(label: Children, entry: Component) -> Component:
    """A box or a menu under its name."""
    return html.Label([html.Span(label), entry], className="form-field")


def hint(*words: Children, **more: Any) -> Component:
    return html.P(list(words), className="hint", **more)


def with_hidden_label(label: str, entry: Component, **more: Any) -> Component:
    """A box or a menu whose name is only for screen readers."""
    return html.Label([html.Span(label, className="visually-hidden"), entry], **more)


def menu_options(labels: Mapping[str, str]) -> list[dict[str, str]]:
    """As a list, since JavaScript would put a dictionary's numeric keys first."""
    return [{"label": label, "value": value} for value, label in labels.items()]


def progress_bar(id: Id) -> Component:
    return html.Progress(id=id, max="1", value="0", **aria(label="Progress"))


def undo_notice(words: Children, id: Id, button_id: Id) -> Component:
    children = [words, button("Undo", id=button_id)]
    made: Component = dbc.Alert(
        children, id=id, color="info", is_open=False, dismissable=True, className="undo"
    )
    return made


def labelled(label: str, value: Children) -> Component:
    """A large number under its name."""
    return box("readout", html.Span(label, className="readout-label"), value)


def refusal(why: str) -> Component | None:
    """Why something cannot be done, as a gate shows it."""
    return html.P(why, className="refusal", role="alert") if why else None


def readout(name: str, **more: Any) -> Component:
    """A text that a callback fills. `name` is the public one, as in docs/links.md."""
    return html.Span(className="readout-value", **data(readout=name), **more)


def key(symbol: str, meaning: Children, **more: Any) -> Component:
    """One entry of a picture's legend."""
    return html.Span(meaning, className=f"key key-{symbol}", **more)


def card(class_name: str, title: Children, *children: Children, **more: Any) -> Component:
    head = box("card-head", *(title if isinstance(title, list) else [html.H2(title)]))
    return html.Section([head, *children], className=f"panel {class_name}", **more)


def folds(*sections: tuple[str, Sequence[Children]]) -> Component:
    """Titled sections that are closed until wanted. One with nothing in it is left out."""
    items = [
        dbc.AccordionItem(
            WhenShown([child for child in children if child is not None], className="control-list"),
            title=title,
        )
        for title, children in sections
        if any(child is not None for child in children)
    ]
    made: Component = dbc.Accordion(items, flush=True, always_open=True, start_collapsed=True)
    return made


def table(name: str, head: Sequence[Children], rows: Iterable[Sequence[Children]]) -> Component:
    """The first cell of each row heads it. A table too wide for its place scrolls."""
    top = html.Thead(html.Tr([html.Th(cell, scope="col") for cell in head]))
    body = [html.Tr([html.Th(first, scope="row"), *map(html.Td, rest)]) for first, *rest in rows]
    whole = html.Table([top, html.Tbody(body)])
    return box("table-box", whole, tabIndex=0, role="group", **aria(label=name))
