"""The playground's Model card, for a table: scores by group, a new case, and the card itself."""

from typing import Annotated

import dash_bootstrap_components as dbc
import numpy as np
from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.judging import typed_number
from dashboard.dense.cards import card_scores, table_card
from dashboard.dense.cases import case_answer, case_inputs, unusual_inputs
from dashboard.dense.inspection import WeightsOnShow
from dashboard.scenes.drawn.panels import drawn_id
from dashboard.settings import training as s
from dashboard.settings.groups import TableColumn, groupings_of, input_columns
from dashboard.settings.kinds import UnusableError, number_text
from dashboard.settings.own import LARGEST
from dashboard.settings.setting import Setting, Values
from dashboard.settings.sources import name_on_page, table_in
from dashboard.trainer.conditions import IS_TABLE
from dashboard.trainer.models import parameters_on_show
from dashboard.trainer.player import player_id
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.actions import ChangeSettings
from dashboard.ui.components import Children, LiveHtml, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.dialog import dialog_id, opener_id, side_panel
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import box, button, data, field, hint, menu_options
from dashboard.ui.templates import render
from dashboard.ui.transfer import download_button, file_output
from engine.data.tables import MAX_INPUTS, Table

NAME, CASE, CASE_OF, ANSWER = "card", "card-case", "card-case-of", "card-answer"
WATCH = MAIN.part("watch", by=NAME)
FILE = "foldlab-model-card.txt"
NEEDS_TABLE = "A model card is for a table. Choose real data, or your own."
HANDING = (
    "The card is kept in this page's link, and Hand in sends it. In a class, it goes to your "
    "teacher as you write it."
)
TYPING_PAUSE = 500  # milliseconds


def card_button(trainer: Trainer) -> Component:
    press = button("Model card", "card-text", id=opener_id(NAME))
    return trainer.controls.shown_when(IS_TABLE, NAME, press)


def _written_part(controls: Controls, setting: Setting[str]) -> Component:
    entry = dbc.Textarea(
        **controls.bound("typed", setting.key),
        debounce=TYPING_PAUSE,
        maxlength=s.MAX_CARD_TEXT,
        className="typed",
    )
    return field(setting.label, entry)


def card_panel(trainer: Trainer) -> Component:
    """It is open at first if the link has something for it."""
    controls = trainer.controls
    texts = [_written_part(controls, setting) for setting in (s.PURPOSE, s.FAILURES)]
    parts = [
        show_card.gate(),
        LiveHtml(id=drawn_id(MAIN, NAME), className="control-list"),
        *texts,
        box("button-row", download_button("Download the card", FILE), hint(HANDING)),
        html.H2("Try a new case"),
        try_case.gate(),
        html.Div(id=ANSWER, role="status"),
        html.Div(id=CASE, className="pickers"),
        dcc.Store(id=CASE_OF, data=[]),
        dcc.Store(id=WATCH),
    ]
    is_open = any(controls.values[setting] for setting in s.CARD)
    return side_panel(NAME, "Model card", *parts, is_open=is_open, className="card-panel")


def _case_field(values: Values, table: Table, place: int, column: TableColumn) -> Component:
    """It starts at the column's median, or its first value."""
    id, options = {"case": place}, {str(at): text for at, text in enumerate(column.options)}
    if options:
        return field(column.name, dbc.Select(menu_options(options), "0", id=id))
    median = np.quantile(table.points.x[column.inputs[0]], 0.5, method="lower")
    entry = dbc.Input(id=id, value=number_text(median), autocomplete="off", debounce=300)
    return field(name_on_page(values, column.name), entry)


def _case_form(values: Values, table: Table) -> Children:
    if table.side:
        return hint("Its inputs are pixels. To try your own, draw in the lesson on handwriting.")
    return [_case_field(values, table, *each) for each in enumerate(input_columns(table))]


CARD_INPUTS = {"state": Input(MAIN.state, "data"), "weights": Input(player_id(MAIN), "weights")}


@latest_callback(
    output={
        "card": Output(drawn_id(MAIN, NAME), "html"),
        "file": file_output(FILE),
        "case": Output(CASE, "children"),
        "case_of": Output(CASE_OF, "data"),
    },
    inputs={**CARD_INPUTS, "case_of": State(CASE_OF, "data")},
    greys_out=[drawn_id(MAIN, NAME)],
)
def show_card(state: FormState, weights: WeightsOnShow | None, case_of: list[str]) -> Outputs:
    values = state.values
    if s.GROUP.key not in values.texts or not (table := table_in(values)):
        return {"card": NEEDS_TABLE, "file": "", "case": None, "case_of": []}
    found: Outputs = {"file": ""}
    if case_of != list(table.inputs):
        found |= {"case": _case_form(values, table), "case_of": list(table.inputs)}
    if not weights or parameters_on_show(values, weights) is None:
        return found
    run, parameters = weights.unpacked()
    card = table_card(values, run, card_scores(values, run, parameters, weights.epoch))
    groups = [
        (name, name == values[s.GROUP], ChangeSettings(texts={s.GROUP.key: name}).as_json())
        for name in ("", *groupings_of(values))
    ]
    return found | {
        "card": render("pages/playground/card.jinja", card=card, groups=groups),
        "file": card.as_text(),
    }


def _typed_case(values: Values, columns: list[TableColumn], typed: list[str | None]) -> list[float]:
    """Raises UnusableError, with a sentence to show."""
    found = []
    for column, text in zip(columns, typed, strict=True):
        try:
            found.append(min(max(typed_number(text or ""), -LARGEST), LARGEST))
        except UnusableError as error:
            raise UnusableError(f"{name_on_page(values, column.name)}: this {error}.") from None
    return found


@latest_callback(
    output={"answer": Output(ANSWER, "children")},
    inputs={**CARD_INPUTS, "typed": Input({"case": ALL}, "value")},
)
def try_case(
    state: FormState,
    weights: WeightsOnShow | None,
    typed: Annotated[
        list[Annotated[str, Field(max_length=1000)] | None], Field(max_length=MAX_INPUTS)
    ],
) -> Outputs:
    values = state.values
    table = table_in(values) if s.GROUP.key in values.texts else None
    columns = input_columns(table) if table else []
    if not (table and weights and len(typed) == len(columns)):
        return {"answer": None}
    if parameters_on_show(values, weights) is None:
        return {"answer": None}
    try:
        x = case_inputs(table, _typed_case(values, columns, typed))
    except UnusableError as error:
        return {"answer": html.P(str(error), className="refusal")}
    words = case_answer(values, table, *weights.unpacked(), x)
    answer = html.P(html.Bdi(words), className="case-answer", **data(readout="new_case"))
    return {"answer": [answer, *map(hint, unusual_inputs(values, table, x))]}


in_browser("relay", Output(WATCH, "data"), Input(dialog_id(NAME), "is_open"), initial_call=True)
