"""How a table's preview is shown: its first rows, and the menus that choose its columns.

A menu holds DEFAULT until the user changes it, and the option that was chosen for them has that
value. Setting the menu's own value would count as a change, and send the whole file again.
"""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from dash import html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import Children
from dashboard.components.dialog import hint
from dashboard.components.markup import aria, box
from dashboard.tables.points import Choice
from dashboard.tables.preview import Preview

INPUT_TITLES = ("Across (x₁)", "Up (x₂)")
DEFAULT = "default"
LABEL_PREFIX = "is "  # so that no label is taken for DEFAULT
MOST_COLUMNS = 12  # on show; the menus have them all

ColumnValue = Annotated[str, Field(pattern=rf"^({DEFAULT}|[0-9]{{1,3}})$")]


class Option(TypedDict):
    label: str
    value: str


def chosen(inputs: Sequence[str], label: str, positive: str, on_show: Sequence[int]) -> Choice:
    """What the menus ask for. Once one input is picked, the others stay as they are `on_show`."""
    picked = [
        shown if value == DEFAULT else int(value)
        for value, shown in zip(inputs, on_show, strict=False)
    ]
    return Choice(
        inputs=() if set(inputs) == {DEFAULT} else tuple(picked),
        label=None if label == DEFAULT else int(label),
        positive="" if positive == DEFAULT else positive.removeprefix(LABEL_PREFIX),
    )


def inputs_on_show(preview: Preview) -> list[int]:
    """A column for each menu, even if the table has too few that would do."""
    inputs, label = preview.choice.inputs, preview.choice.label
    spare = [at for at in range(len(preview.names)) if at not in {*inputs, label}]
    return [*inputs, *spare, *[0] * len(INPUT_TITLES)][: len(INPUT_TITLES)]


def column_options(preview: Preview, value: str, used: int | None) -> list[Option]:
    return [
        {"label": name, "value": value if at == used else str(at)}
        for at, name in enumerate(preview.names)
    ]


def label_options(preview: Preview, value: str) -> list[Option]:
    used = [preview.choice.positive] if preview.choice.positive else preview.labels[-1:]
    return [
        {"label": label, "value": value if label in used else LABEL_PREFIX + label}
        for label in preview.labels
    ]


def first_rows(preview: Preview, source: str) -> list[Component]:
    used, width = {*preview.choice.inputs, preview.choice.label}, len(preview.names)
    columns = sorted(sorted(range(width), key=lambda at: at not in used)[:MOST_COLUMNS])
    classes = {at: "chosen" if at in used else "" for at in columns}
    head = html.Tr([html.Th(preview.names[at], className=classes[at]) for at in columns])
    body = [
        html.Tr([html.Td(row[at], className=classes[at]) for at in columns])
        for row in preview.first_rows
    ]
    whole = html.Table([html.Thead(head), html.Tbody(body)])
    size = f"{preview.row_count:,} row{'s' * (preview.row_count != 1)}"
    cut = f", with {len(columns)} of its {width:,} columns on show" * (width > len(columns))
    return [
        hint(f"{source}: {size}{cut}."),
        box("table-box", whole, tabIndex=0, role="group", **aria(label="The first rows")),
    ]


def problem_alert(problem: str) -> Children:
    return html.P(problem, className="refusal", role="alert") if problem else None


def remarks(preview: Preview) -> list[Children]:
    question = html.P(preview.question, className="alert alert-info") if preview.question else None
    return [question, *map(hint, preview.notices)]
