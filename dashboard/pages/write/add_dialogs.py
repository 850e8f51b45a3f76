"""/write's buttons that add to a worksheet. Each opens a dialog of plain fields."""

from typing import Annotated, Any, NamedTuple
from uuid import uuid4

import dash_bootstrap_components as dbc
from dash import ALL, MATCH, Input, Output, State, ctx, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.goals import RANGES, check_goals
from dashboard.course.worksheets import tidy, worksheet_form
from dashboard.errors import UNREADABLE, RefusedError
from dashboard.lesson_format.source import SourceError
from dashboard.messages import Message
from dashboard.pages.write.drafts import addition, with_addition
from dashboard.settings import links
from dashboard.settings.links import Link
from dashboard.settings.worksheets import MAX_TEXT
from dashboard.ui.components import Children, in_browser
from dashboard.ui.dialog import dialog, dialog_id, opener_id
from dashboard.ui.form_ids import PatternId
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, field, hint

TEXT, PREVIEW, PLACE = "write-text", "write-preview", "write-place"

Draft = Annotated[str, Field(max_length=20 * MAX_TEXT)]  # one past the limit can still be mended


class Box(NamedTuple):
    label: str
    rows: int = 1  # 0 for a menu
    example: str = ""


class Adding(NamedTuple):
    label: str
    icon: str
    note: str
    entries: dict[str, Box]


class Place(Message):
    """Where the teacher was when they opened a dialog."""

    line: int = 0
    on_show: Link = ""  # the preview's query


ASK, POINTS = Box("Question", 2), Box("Points", example="1")
ADDINGS = {
    "text": Adding(
        "Text", "text-left", "Put **two stars** around bold words, and $dollars$ around a formula.",
        {"heading": Box("Heading, if any"), "text": Box("Text", 5)},
    ),
    "formula": Adding(
        "Formula", "plus-slash-minus", r"In LaTeX: w_1 is w₁, x^2 is x², \frac{a}{b} is a ÷ b.",
        {"formula": Box("Formula", 2, "w_1 x_1 + w_2 x_2 + b")},
    ),
    "experiment": Adding(
        "Experiment", "play-circle",
        "A button that sets the controls as they now are in the preview, and trains to its epoch.",
        {"name": Box("The button's words"), "shows": Box("What to say once it has run", 3)},
    ),
    "challenge": Adding(
        "Challenge", "flag",
        "It starts from the controls as they now are in the preview. The data must stay the same.",
        {
            "ask": Box("Task", 2), "measure": Box("Measure", 0), "sign": Box("Must be", 0),
            "goal": Box("Goal", example="95%"), "hint": Box("Hint, if any"), "points": POINTS,
        },
    ),
    "choice": Adding(
        "Choice", "ui-radios", "The answers are put in alphabetical order.",
        {
            "ask": ASK, "right": Box("Right answer"),
            "wrong": Box("Wrong answers, one a line", 3),
            "why": Box("Why it is right, for practice"), "points": POINTS,
        },
    ),
    "number": Adding(
        "Number", "123", "Students may type a decimal point or comma, or a fraction.",
        {
            "ask": ASK, "answer": Box("Answer"), "within": Box("May be out by", example="0"),
            "unit": Box("Unit, if any"), "why": Box("The working, for practice"),
            "points": POINTS,
        },
    ),
    "written": Adding(
        "Written", "pencil", "You give the points when you mark it.",
        {"ask": ASK, "key": Box("What a good answer says, for you alone", 2), "points": POINTS},
    ),
}  # fmt: skip


def stamped(text: str) -> dict[str, str]:
    """A text for the editor. The stamp lets the same one be sent twice."""
    return {"text": text, "stamp": uuid4().hex}


def entry_id(kind: Any, name: Any) -> PatternId:
    return {"dialog": kind, "entry": name}


def _entry(kind: str, name: str, entry: Box) -> Component:
    own = entry_id(kind, name)
    made: Component
    if not entry.rows:
        choices = list(RANGES) if name == "sign" else []
        made = dbc.Select(choices, id=own, value=next(iter(choices), None))
    elif entry.rows == 1:
        made = dbc.Input(id=own, placeholder=entry.example, autocomplete="off")
    else:
        made = dbc.Textarea(id=own, rows=entry.rows, placeholder=entry.example)
    return field(entry.label, made)


def add_buttons() -> Component:
    parts: list[Children] = [html.Span("Add", className="hint"), dcc.Store(id=PLACE)]
    for kind, (label, icon, note, entries) in ADDINGS.items():
        fields = (_entry(kind, name, entry) for name, entry in entries.items())
        add = button("Add", color="primary", id={"dialog": kind, "part": "add"})
        body = hint(note), *fields, add_part.gate(dialog=kind), box("button-row", add)
        parts += [
            button(label, icon, id=opener_id(kind)),
            dialog(kind, f"Add: {label.lower()}", *body),
            dcc.Store(id={"dialog": kind, "part": "added"}),
        ]
    return box("button-row adding", *parts)


@latest_callback(
    Output({"dialog": MATCH, "part": "added"}, "data"),
    Output(dialog_id(MATCH), "is_open", allow_duplicate=True),
    Output(entry_id(MATCH, ALL), "value"),
    Input({"dialog": MATCH, "part": "add"}, "n_clicks"),
    State(entry_id(MATCH, ALL), "value"),
    State(TEXT, "value"),
    State(PLACE, "data"),
    prevent_initial_call=True,
)
def add_part(
    clicks: int | None, typed: list[Draft | None], text: Draft, place: Place | None
) -> Any:
    kind = ctx.outputs_list[0]["id"]["dialog"]
    if not clicks:
        return no_update
    if kind not in ADDINGS or len(typed) != len(ADDINGS[kind].entries):
        raise RefusedError(UNREADABLE)
    entries, text, place = ADDINGS[kind].entries, tidy(text), place or Place()
    fields = {name: tidy(entry or "") for name, entry in zip(entries, typed, strict=True)}
    try:
        on_show = links.read(worksheet_form(text), place.on_show)
    except SourceError as error:
        raise RefusedError(f"Mend the worksheet first. {error}") from None
    new = with_addition(text, addition(kind, fields, on_show), place.line)
    try:
        check_goals(worksheet_form(new))
    except SourceError as error:
        raise RefusedError(str(error).partition(": ")[2]) from None
    return stamped(new), False, ["" if entry.rows else no_update for entry in entries.values()]


in_browser("notePlace", Output(PLACE, "data"), Input(opener_id(ALL), "n_clicks"), State(TEXT, "id"))
in_browser(
    "relayTrigger",
    Output(TEXT, "edited", allow_duplicate=True),
    Input({"dialog": ALL, "part": "added"}, "data"),
)
