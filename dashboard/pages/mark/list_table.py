"""/mark's class list as a table, under the controls that say how it is read."""

from typing import Any

import dash_bootstrap_components as dbc
from dash import html
from dash.development.base_component import Component

from dashboard.formats import shorten
from dashboard.marking.submissions.list_cells import EMPTY
from dashboard.pages.mark.listing import ROWS_SHOWN, Choices, Listing
from dashboard.pages.mark.steps import onward_button
from dashboard.ui.components import Children
from dashboard.ui.markup import box, card, field, hint, menu_options, table

LIST, PREVIEW, NAMES, LINKS = "mark-list", "mark-preview", "mark-names", "mark-links"
# By the field of Choices that each one holds.
MENUS = {
    "header_row": "mark-header",
    "names_come": "mark-names-come",
    "id_column": "mark-id-column",
    "time_column": "mark-time-column",
}
CHOOSERS = NAMES, LINKS, *MENUS.values()

AUTO = "auto"
NO_COLUMN = {AUTO: "Automatic", "0": "None"}
HEADER_ROWS = NO_COLUMN | {str(n): f"Row {n}" for n in range(1, 21)}
ORDERS = {AUTO: "Automatic", "before": "Before their links", "after": "After their links"}
COLUMNS_SHOWN = 30
SETTLED_BY = {
    "names": "Pick it under Name columns.",
    "links": "Pick them under Link columns.",
    "names_come": "Say so under Names come.",
}


def column_options(header: list[str]) -> list[dict[str, str]]:
    return menu_options(NO_COLUMN | {str(n): shorten(name) for n, name in enumerate(header, 1)})


def list_table() -> Component:
    def columns(title: str, id: str) -> Component:
        chips = dbc.Checklist([], [], id=id, className="chips", inputClassName="btn-check")
        return html.Fieldset([html.Legend(title), chips], className="control form-field for-table")

    def menu(title: str, name: str, labels: dict[str, str], kind: str = "for-table") -> Component:
        return box(kind, field(title, dbc.Select(menu_options(labels), AUTO, id=MENUS[name])))

    choosers = box(
        "choosers",
        columns("Name columns", NAMES),
        columns("Link columns", LINKS),
        menu("Id column", "id_column", NO_COLUMN),
        menu("Time column", "time_column", NO_COLUMN),
        menu("Header row", "header_row", HEADER_ROWS),
        menu("Names come", "names_come", ORDERS, "for-text"),
    )
    preview = html.Div(id=PREVIEW, className="control-list")
    fixing = html.P(
        "If a name or a link is wrong, change how the list is read:", className="hint fixing"
    )
    return box(
        "d-none",
        card("control-list class-list", "The list", preview, fixing, choosers, onward_button()),
        id=LIST,
    )


def preview(listing: Listing, source: str, is_kept: bool) -> Children:
    roster = listing.roster
    uses = {"names": roster.names, "links": roster.links, "ids": roster.ids, "times": roster.times}
    wanted = {*roster.header[:COLUMNS_SHOWN]}.union(*uses.values())
    filled = {heading for row in roster.rows for heading, cell in row.items() if cell.text}
    shown = [heading for heading in roster.header if heading in wanted & filled]

    def tagged(heading: str) -> Children:
        tags = [html.Span(use, className="use") for use in uses if heading in uses[use]]
        return [shorten(heading), *tags]

    names = {entry.row: entry.name for entry in listing.entries}  # it may come from the link
    rows = [
        [
            str(number),
            names.get(number, "?"),
            *(shorten(row.get(heading, EMPTY).text, 60) for heading in shown),
        ]
        for number, row in enumerate(roster.rows, 1)
    ]
    doubts = [html.P(f"{words} {SETTLED_BY[choice]}") for choice, words in roster.doubts.items()]
    return [
        dbc.Alert(doubts, color="warning") if doubts else None,
        hint(f"{source}: " if source else "", listing.words, role="status"),
        table("The list", ["Row", "Student", *map(tagged, shown)], rows),
        hint("Any rows after these are marked too.") if len(rows) == ROWS_SHOWN else None,
        None if is_kept else hint("This list is too large to keep. Leaving the page loses it."),
    ]


def chooser_values(choices: Choices) -> list[Any]:
    menus = (getattr(choices, name) for name in MENUS)
    return [choices.names, choices.links, *(AUTO if menu is None else str(menu) for menu in menus)]
