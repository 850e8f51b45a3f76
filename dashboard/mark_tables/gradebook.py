"""A filled gradebook, as a page shows it."""

import base64
from collections.abc import Mapping

import dash_bootstrap_components as dbc
from dash import html

from dashboard.formats import shorten
from dashboard.mark_tables.question_list import UNCHOSEN, question_list
from dashboard.marking.grades.filling import Filled
from dashboard.messages import Json
from dashboard.ui.components import Children
from dashboard.ui.markup import hint

HELP = (
    "Choose Moodle's grading worksheet or Canvas's gradebook, as CSV, to get it back with its "
    "grades filled in."
)
CHOOSE = "More than one column could take the grades. Choose the grade column."


def gradebook_account(
    filled: Filled, filename: str, answers: Mapping[str, str], scope: str
) -> list[Children]:
    if not filled.column:
        filled = filled._replace(summary=f"{filled.kind}.", warnings=[CHOOSE])
    return [
        html.P([html.Strong(filename), f" · {filled.summary}"], role="status"),
        dbc.Alert([*map(html.P, filled.warnings)], color="warning") if filled.warnings else None,
        question_list(filled.questions, answers, scope),
        *map(hint, filled.notes),
    ]


def column_menu(filled: Filled) -> tuple[str, list[Json]]:
    """The value and the options of the menu of columns that could take the grades."""
    options: list[Json] = [{"label": "Choose…", "value": UNCHOSEN, "disabled": True}]
    options += [
        {"label": shorten(each.heading, 60), "value": str(each.at + 1)} for each in filled.columns
    ]
    return str(filled.column.at + 1) if filled.column else UNCHOSEN, options


def as_download(content: bytes) -> str:
    """Text is saved as UTF-8, so any other encoding goes as bytes."""
    try:
        return content.decode()
    except UnicodeDecodeError:
        return f"data:text/csv;base64,{base64.b64encode(content).decode()}"
