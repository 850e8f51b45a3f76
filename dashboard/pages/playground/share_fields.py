"""The boxes and menus in which a teacher writes an assignment."""

from collections.abc import Mapping
from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, MATCH, Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.exports.sharing import NO_MEASURE, USUAL_ACCURACY, Draft, GoalRow
from dashboard.settings.assignment import (
    MAX_TASK,
    MAX_TITLE,
    PART_GROUPS,
    RANK,
    RANKINGS,
    TASK,
    TITLE,
)
from dashboard.settings.goals import MEASURES, SIGNS
from dashboard.ui.components import in_browser
from dashboard.ui.form_ids import PatternId
from dashboard.ui.markup import box, button, field, folds, menu_options, with_hidden_label

TITLE_BOX, TASK_BOX, RANK_MENU = "share-title", "share-task", "share-rank"
USUAL_SIGNS, USUAL_BOUNDS = "share-signs", "share-bounds"
RESTRICTIONS = {"show": "Show", "lock": "Lock", "hide": "Hide"}
PRESETS = {
    "Fix the data": (
        "data",
        "points",
        "test_points",
        "noise",
        "holdout",
        "validation",
        "inputs",
        "scale",
        "data_seed",
        "output",
    ),
    "No typed weights": ("weights",),
    "No training": ("play", "step"),
}
BOUNDS = {NO_MEASURE: ""} | {
    measure: USUAL_ACCURACY if "accuracy" in measure else "a number" for measure in MEASURES
}


def goal_id(column: str, row: Any) -> PatternId:
    return {"goal": column, "row": row}


def part_id(part: Any) -> PatternId:
    return {"restricts": part}


def preset_id(name: str) -> str:
    return f"share-preset-{list(PRESETS).index(name)}"


def _menu(labels: Mapping[str, str], value: str, id: str | PatternId) -> Component:
    made: Component = dbc.Select(menu_options(labels), value, id=id)
    return made


def _goal_row(number: int, row: GoalRow) -> Component:
    signs = {sign: words for sign, (words, _) in SIGNS.items()}
    bound = dbc.Input(
        id=goal_id("bound", number),
        value=row.bound,
        placeholder=BOUNDS.get(row.measure),
        maxlength=40,
    )
    entries = {
        "measure": _menu(
            {NO_MEASURE: "nothing"} | MEASURES, row.measure, goal_id("measure", number)
        ),
        "comparison": _menu(signs, row.sign, goal_id("sign", number)),
        "value": bound,
    }
    named = [with_hidden_label(f"Goal {number} {name}", entry) for name, entry in entries.items()]
    return box("condition", *named)


def wording_fields(draft: Draft) -> list[Component]:
    title = dbc.Input(id=TITLE_BOX, value=draft.title, maxlength=MAX_TITLE)
    task = dbc.Textarea(id=TASK_BOX, value=draft.task, rows=2, maxlength=MAX_TASK)
    rows = [_goal_row(number, row) for number, row in enumerate(draft.goal, 1)]
    signs = {name: ">=" if "accuracy" in name else "<=" for name in BOUNDS}
    return [
        field(TITLE.label, title),
        field(TASK.label, task),
        html.Fieldset([html.Legend("Goal"), *rows], className="form-field"),
        field(RANK.label, _menu(RANKINGS, draft.rank, RANK_MENU)),
        dcc.Store(id=USUAL_SIGNS, data=signs),
        dcc.Store(id=USUAL_BOUNDS, data=BOUNDS),
    ]


def preset_buttons() -> Component:
    return box("button-row", *(button(name, id=preset_id(name)) for name in PRESETS))


def part_menus(draft: Draft) -> Component:
    def menu(part: str, label: str) -> Component:
        return html.Label(
            [label, _menu(RESTRICTIONS, draft.parts.get(part, "show"), part_id(part))]
        )

    groups = [
        html.Fieldset([html.Legend(title), *(menu(*each) for each in parts.items())])
        for title, parts in PART_GROUPS.items()
    ]
    return folds(("Lock or hide each control", [box("parts", *groups)]))


for _column, _property, _table in (
    ("sign", "value", USUAL_SIGNS),
    ("bound", "placeholder", USUAL_BOUNDS),
):
    in_browser(
        "lookUp",
        Output(goal_id(_column, MATCH), _property),
        Input(goal_id("measure", MATCH), "value"),
        State(_table, "data"),
    )

DRAFT_INPUTS: dict[str, Any] = {
    "title": Input(TITLE_BOX, "value"),
    "task": Input(TASK_BOX, "value"),
    "rank": Input(RANK_MENU, "value"),
    "goal": {
        column: Input(goal_id(column, ALL), "value") for column in ("measure", "sign", "bound")
    },
    "restrictions": Input(part_id(ALL), "value"),
}
