"""How a table's preview is shown: its first rows, and the menus that choose its columns.

A menu holds DEFAULT until the user changes it, and the option that was chosen for them has that
value. Setting the menu's own value would count as a change, and send the whole file again.

Likewise the inputs start as USUAL_INPUTS, which has ~n for every column n. An input that was chosen
for the user has the value ~n, and so shows as ticked. Any other column has the value n.
"""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from dash import html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.tables.cells import MAX_COLUMNS
from dashboard.tables.picking import Choice
from dashboard.tables.preview import Positions, Preview
from dashboard.tables.rows import LabelKind
from dashboard.ui.components import Children
from dashboard.ui.markup import aria, box, hint

DEFAULT = "default"
USUAL_INPUTS = [~at for at in range(MAX_COLUMNS)]
KINDS: dict[str, LabelKind] = {"classes": "classes", "amount": "amount"}
LABEL_PREFIX = "is "  # so that no label is taken for DEFAULT or a kind
MOST_COLUMNS = 12  # on show; the menus have them all

ColumnValue = Annotated[str, Field(pattern=rf"^({DEFAULT}|[0-9]{{1,3}})$")]
Learn = Annotated[str, Field(max_length=200)]
Ticked = Annotated[
    list[Annotated[int, Field(ge=-MAX_COLUMNS, lt=MAX_COLUMNS)]], Field(max_length=2 * MAX_COLUMNS)
]

# The switches for doubtful cells. Each is off until the user turns the default round.
Doubt = Literal["na is class", "na is missing", "placeholders are numbers"]
Doubts = Annotated[list[Doubt], Field(max_length=3)]


class Option(TypedDict):
    label: str
    value: str | int


def chosen(label: str, learn: str, group: str, doubts: Sequence[Doubt]) -> Choice:
    """What the menus and the switches ask for."""
    return Choice(
        label=None if label == DEFAULT else int(label),
        group=None if group == DEFAULT else int(group),
        kind=KINDS.get(learn),
        positive=learn.removeprefix(LABEL_PREFIX) if learn.startswith(LABEL_PREFIX) else "",
        na="class" if "na is class" in doubts else "missing" if "na is missing" in doubts else None,
        placeholders="number" if "placeholders are numbers" in doubts else "missing",
    )


def doubt_options(preview: Preview, doubts: Sequence[Doubt]) -> list[Option]:
    options: list[Option] = []
    if preview.na_words:
        is_usually_class = "na is missing" in doubts or (
            preview.choice.na == "class" and "na is class" not in doubts
        )
        options.append(
            {
                "label": f"Leave out the rows whose label is {preview.na_words}",
                "value": "na is missing",
            }
            if is_usually_class
            else {"label": f"Learn {preview.na_words} as a class", "value": "na is class"}
        )
    if preview.placeholders:
        words = f"Use {preview.placeholders} as a real measurement"
        options.append({"label": words, "value": "placeholders are numbers"})
    return options


def ticked_inputs(ticked: Sequence[int], usual: Positions) -> Positions:
    """In the order in which they were ticked."""
    return tuple(dict.fromkeys(max(at, ~at) for at in ticked if at >= 0 or ~at in usual))


def input_options(preview: Preview, ticked: Sequence[int]) -> list[Option]:
    usual = set(preview.usual_inputs).difference(ticked)
    return [
        {"label": name, "value": ~at if at in usual else at}
        for at, name in enumerate(preview.names)
        if at != preview.choice.label
    ]


def label_options(preview: Preview, value: str) -> list[Option]:
    return [
        {"label": name, "value": value if at == preview.choice.label else str(at)}
        for at, name in enumerate(preview.names)
    ]


def group_options(preview: Preview) -> list[Option]:
    names = {DEFAULT: "None"} | {str(at): preview.names[at] for at in preview.can_group}
    return [{"label": name, "value": value} for value, name in names.items()]


def learn_options(preview: Preview, value: str) -> list[Option]:
    """The one in use has the menu's value, whatever that is."""
    choice, labels = preview.choice, preview.labels
    used = LABEL_PREFIX + choice.positive if choice.positive else choice.kind
    words: dict[str, str] = {}
    if len(labels) == 2:
        words = {
            LABEL_PREFIX + key: f"2 classes; class 1 is {name}" for key, name in labels.items()
        }
        used = LABEL_PREFIX + list(labels)[1] if used == "classes" else used
    elif labels or used == "classes":
        words["classes"] = f"{len(labels)} classes" if len(labels) > 2 else "classes"
    if preview.can_be_amount:
        words["amount"] = "an amount (regression)"
    if len(labels) > 2:
        words |= {LABEL_PREFIX + key: f"{name} against the rest" for key, name in labels.items()}
    return [{"label": text, "value": value if key == used else key} for key, text in words.items()]


def is_followed(preview: Preview, learn: str) -> bool:
    """Whether this label's column allows what the menu asks for."""
    choice = preview.choice
    return learn in {DEFAULT, choice.kind, LABEL_PREFIX + choice.positive}


def first_rows(preview: Preview, source: str) -> list[Component]:
    used, width = {*preview.choice.inputs, preview.choice.label}, len(preview.names)
    by_need = sorted(range(width), key=lambda at: (at != preview.choice.label, at not in used))
    columns = sorted(by_need[:MOST_COLUMNS])
    classes = {at: "chosen" if at in used else "" for at in columns}
    head = html.Tr([html.Th(preview.names[at], className=classes[at]) for at in columns])
    body = [
        html.Tr([html.Td(row[at], className=classes[at]) for at in columns])
        for row in preview.first_rows
    ]
    whole = html.Table([html.Thead(head), html.Tbody(body)])
    size = f"{preview.row_count:,} {'row' if preview.row_count == 1 else 'rows'}"
    cut = f", with {len(columns)} of its {width:,} columns on show" if width > len(columns) else ""
    return [
        hint(f"{source}: {size}{cut}."),
        box("table-box", whole, tabIndex=0, role="group", **aria(label="The first rows")),
    ]


def questions(preview: Preview) -> Children:
    return [html.P(question, className="alert alert-info") for question in preview.questions]


def remarks(preview: Preview) -> Children:
    """What was left out, and why."""
    if not preview.notices:
        return None
    return html.Ul([*map(html.Li, preview.notices)], className="table-remarks")
