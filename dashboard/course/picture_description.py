"""The pictures on show, in words and as tables. They follow the controls once those rest."""

from dash import Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.catalog import page_of
from dashboard.course.facts import trains, trains_dense
from dashboard.dense.descriptions import Curves, describe_run
from dashboard.dense.inspection import WeightsOnShow
from dashboard.description import Description
from dashboard.settings.setting import Values
from dashboard.trainer.models import parameters_on_show
from dashboard.trainer.player import PLAYERS
from dashboard.ui.components import Html, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback
from dashboard.ui.markup import data
from dashboard.ui.templates import render

WORDS, TABLES, OPENER, RESTED = map(
    ANY_FORM.part, ("description", "data-tables", "open-tables", "rested")
)


def picture_description(controls: Controls) -> list[Component]:
    ids, values = controls.ids, controls.values
    if not (page_of(values.form).describe or trains(values)):
        return []
    words = html.P(
        id=ids.part("description"),
        role="status",
        className="visually-hidden",
        **data(readout="description"),
    )
    opener = html.Summary("The picture in words and numbers", id=ids.part("open-tables"))
    tables = html.Details([opener, Html(id=ids.part("data-tables"), html="")])
    parts = [words, tables, dcc.Store(id=ids.part("rested")), describe.gate(**ids.keys)]
    return [html.Div(parts, className="stage-description")]


def _descriptions(
    values: Values, weights: WeightsOnShow | None, curves: Curves | None
) -> list[Description]:
    """There are none while the player has yet to catch up."""
    page = page_of(values.form)
    if page.describe:
        return page.describe(values)
    if page.describe_model:
        parameters = parameters_on_show(values, weights)
        return [] if parameters is None else page.describe_model(values, parameters)
    return describe_run(values, weights, curves) if weights and trains_dense(values) else []


@latest_callback(
    output={"words": Output(WORDS, "children"), "tables": Output(TABLES, "html")},
    inputs={
        "opened": Input(OPENER, "n_clicks"),
        "state": State(ANY_FORM.state, "data"),
        "weights": State(PLAYERS, "weights"),
        "curves": State(PLAYERS, "curves"),
    },
    also_on=[Input(RESTED, "data")],
    greys_out=[TABLES],
    prevent_initial_call=True,
    quiet=True,
)
def describe(
    opened: int | None,
    state: FormState,
    weights: list[WeightsOnShow | None],
    curves: list[Curves | None],
) -> Outputs:
    values = state.values
    pictures = _descriptions(values, next(iter(weights), None), next(iter(curves), None))
    if not pictures:
        return {}
    tables = render("course/data_tables.jinja", pictures=pictures) if opened else ""
    return {"words": " ".join(picture.words for picture in pictures), "tables": tables}


in_browser(
    "whenRested",
    Input(ANY_FORM.state, "data", allow_optional=True),
    Input(PLAYERS, "weights"),
    State(RESTED, "id", allow_optional=True),
    initial_call=True,
)
