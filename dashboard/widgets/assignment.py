"""The playground's tools for a class: the assignment's banner, and the buttons to its dialogs."""

from dash import html
from dash.development.base_component import Component

from dashboard.exports import files as exports
from dashboard.playback.messages import Json, LinkRequest
from dashboard.settings.assignment import GOAL, PART_GROUPS, TASK, TITLE
from dashboard.settings.own import IN_A_LINK, MAX_USED
from dashboard.settings.setting import Values
from dashboard.tables import uploads
from dashboard.tables.cells import MAX_ROWS
from dashboard.widgets.gate import serve
from dashboard.widgets.parts import box, button, copy_link, data, readout, slot

serve("table", uploads.Choosing, uploads.preview)
serve("supply", uploads.Supplying, uploads.supply)
serve("drawing", uploads.Drawing, uploads.drawn)
serve("reopen", uploads.Upload, exports.reopen)
serve("save", exports.ExportRequest, exports.export_files)
serve("share", LinkRequest, exports.qr_code)


def banner(values: Values) -> Component:
    title, task, goal = values[TITLE], values[TASK], values[GOAL]
    if not (title or task or goal):
        return html.H1("Playground", className="visually-hidden")
    words = box("", html.H1(title or "Assignment"), html.P(task) if task else None)
    conditions = [html.Li(each.words, **data(condition="")) for each in goal]
    verdict = box("goal", html.Strong(readout("goal"), role="status"), html.Ul(conditions))
    return html.Section([words, *([verdict] if goal else [])], className="panel assignment")


def tools() -> Component:
    return box(
        "button-row tools",
        button("Open", "open", icon="folder2-open", **data(part="open")),
        button("Save", "save", icon="download", **data(part="save")),
        button("Share", "share", icon="share", **data(part="share")),
        button("Hand in", "hand-in", icon="send"),
        copy_link(),
        slot("dialogs"),
    )


def opening(values: Values) -> Json:
    return {
        "goal": [each._asdict() for each in values[GOAL]],
        "parts": PART_GROUPS,
        "limits": {"rows": MAX_ROWS, "linked": IN_A_LINK, "used": MAX_USED},
    }
