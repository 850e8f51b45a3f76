"""The playground's Share: an assignment's link, QR code and iframe.

It has some fifty menus, so its body is built when it is first opened.
"""

from typing import Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, dcc, get_relative_path, html, no_update
from dash.development.base_component import Component
from pydantic import ValidationError

from dashboard.catalog import forms
from dashboard.exports.sharing import (
    NO_MEASURE,
    Draft,
    guide_words,
    iframe_code,
    page_assignment,
    qr_code,
    warnings_for,
)
from dashboard.live_class.teacher import SET_TITLE, set_form
from dashboard.pages.playground import share_fields as fields
from dashboard.settings import links
from dashboard.settings.assignment import HIDE, LOCK, PARTS, can_draw_secret_points, parts_in_words
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.kinds import UnusableError
from dashboard.settings.results import WEIGHTS
from dashboard.settings.setting import Values
from dashboard.settings.training import EPOCH
from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.panels import pausing
from dashboard.trainer.player import player_id
from dashboard.trainer.run_changes import Position
from dashboard.trainer.trainer import MAIN, Trainer
from dashboard.ui.components import Children, TabStore, in_browser
from dashboard.ui.dialog import dialog, opener_id
from dashboard.ui.form import whole_link
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import Outputs, latest_callback, triggered_by
from dashboard.ui.markup import aria, box, hint, refusal
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.transfer import copyable

NAME, BODY, DRAFT, READY, PROBLEM = (
    "share",
    "share-body",
    "share-draft",
    "share-ready",
    "share-problem",
)
KEEP, KEEP_ROW, LOCKS, WARNING = "share-keep", "share-keep-row", "share-locks", "share-warning"
QR, LARGE_QR, QR_BOX, LINK, IFRAME = "qr", "large-qr", "qr-box", "share-link", "share-iframe"
TRY, MARKING = "share-try", "share-mark"
SECRET, SECRET_ROW, KEY, GUIDE = "share-secret", "share-secret-row", "share-key", "share-guide"
TEACHER, TEACHER_BOX, TO_SET = "share-teacher", "share-teacher-box", "share-to-set"
FOR_TEACHER = "It alone can draw the test points, so marking needs it. Keep it from students."
FIRST_GOAL = Input(fields.goal_id("measure", 1), "value")
PRESSES = {name: Input(fields.preset_id(name), "n_clicks") for name in fields.PRESETS}


def share(trainer: Trainer) -> Children:
    press = trainer.controls.button(NAME, "Share", "share", opener_id(NAME))
    if not press:
        return []
    body = html.Div(hint("Loading…"), id=BODY, className="control-list")
    draft = TabStore(id=DRAFT)
    return [
        pausing(trainer, NAME, press),
        draft,
        dialog(NAME, "Share or set an assignment", build.gate(), body, size="xl"),
    ]


def _links() -> Component:
    code = html.Img(id=QR, alt="QR code of the link")
    enlarge = html.Button(code, id=opener_id(QR), **aria(label="Enlarge the QR code"))
    onward = (
        html.A("Open as a student", id=TRY, target="_blank"),
        html.A("Mark this assignment", id=MARKING, target="_blank"),
    )
    teacher = (
        html.P([html.Strong("The teacher's link. "), FOR_TEACHER]),
        copyable("Teacher's link", "Copy teacher's link", TEACHER),
    )
    children = [
        html.Div(id=PROBLEM),
        box("panel if-teacher", html.H3(SET_TITLE), set_form(NAME, TO_SET)),
        dcc.Input(id=TO_SET, type="hidden"),
        box("qr", enlarge, id=QR_BOX, hidden=True),
        hint(id=WARNING),
        copyable("Assignment link", "Copy", LINK, "primary"),
        copyable("Embedding code", "Copy iframe", IFRAME),
        box("teacher-link", *teacher, id=TEACHER_BOX, hidden=True),
        box("button-row", *onward),
    ]
    ready = html.Fieldset(children, id=READY, disabled=True, className="share-links")
    return write_links.results(ready)


@latest_callback(
    Output(BODY, "children"), Input(BODY, "id"), State(MAIN.state, "data"), State(DRAFT, "data")
)
def build(_: Any, state: FormState, kept: Any) -> Children:
    try:
        draft = Draft.model_validate(kept)
    except ValidationError:
        draft = Draft.of(state.values)
    if draft.page_assignment != page_assignment(state.values):
        draft = Draft.of(state.values)
    keep = html.Div(dbc.Checkbox(id=KEEP, value=False), id=KEEP_ROW, hidden=True)
    label = "Keep the test points hidden until marking"
    secret = html.Div(
        [dbc.Checkbox(id=SECRET, value=draft.hides_test, label=label), hint(id=GUIDE)],
        id=SECRET_ROW,
        hidden=not can_draw_secret_points(state.values),
    )
    options = keep, secret, dcc.Store(id=KEY, data=draft.test_key), fields.preset_buttons()
    setting = box("", *fields.wording_fields(draft), *options, hint(id=LOCKS))
    large = html.Img(id=LARGE_QR, alt="QR code of the link", className="large-qr")
    return [
        write_links.gate(),
        lock_preset.gate(),
        box("columns", setting, _links()),
        fields.part_menus(draft),
        dialog(QR, "QR code", large, fullscreen=True),
    ]


@latest_callback(
    Output(fields.part_id(ALL), "value"),
    State(fields.part_id(ALL), "value"),
    FIRST_GOAL,
    *PRESSES.values(),
    prevent_initial_call=True,
)
def lock_preset(restrictions: list[str], measure: str, *clicks: int | None) -> list[Any]:
    """A goal locks the data too, or easier data would meet it. The teacher can unlock that."""
    pressed = [
        name
        for name, count in zip(PRESSES, clicks, strict=True)
        if count and triggered_by(PRESSES[name])
    ]
    locked = {part for name in pressed for part in fields.PRESETS[name]}
    if triggered_by(FIRST_GOAL) and measure != NO_MEASURE:
        locked |= {"data", "noise", "test_points"}
    held = zip(PARTS, restrictions, strict=False)
    return ["lock" if part in locked and now == "show" else no_update for part, now in held]


OUTPUTS = {
    "draft": Output(DRAFT, "data"),
    "untrained": Output(KEEP_ROW, "hidden"),
    "keep": Output(KEEP, "label"),
    "problem": Output(PROBLEM, "children"),
    "unready": Output(READY, "disabled"),
    "locks": Output(LOCKS, "children"),
    "warning": Output(WARNING, "children"),
    "link": Output(LINK, "value"),
    "iframe": Output(IFRAME, "value"),
    "no_secret": Output(SECRET_ROW, "hidden"),
    "guide": Output(GUIDE, "children"),
    "teacher": Output(TEACHER, "value"),
    "to_set": Output(TO_SET, "value"),
    "no_teacher": Output(TEACHER_BOX, "hidden"),
    "try": Output(TRY, "href"),
    "mark": Output(MARKING, "href"),
    "qr": Output(QR, "src"),
    "no_qr": Output(QR_BOX, "hidden"),
}


def _shared(draft: Draft, values: Values, keep: bool, browser: Browser) -> dict[str, Any]:
    link, embedded = (
        whole_link(draft.link(values, keep, embed), browser) for embed in (False, True)
    )
    marked = whole_link(draft.link(values, keep, for_teacher=True), browser)
    opened = links.read(PLAYGROUND, link)
    locked, hidden = (
        parts_in_words(opened[restriction]) or "nothing" for restriction in (LOCK, HIDE)
    )
    found = {
        "locks": f"Locked: {locked}. Hidden: {hidden}.",
        "warning": warnings_for(values, link),
        "link": link,
        "iframe": iframe_code(embedded, draft.title),
        "try": link,
        "to_set": links.with_kept_back(marked, links.kept_back(links.without_secret(values))),
        "mark": get_relative_path(links.write(Values(forms()["/mark"], {"assignment": marked}))),
    }
    if draft.keeps_secret(values):
        found |= {"teacher": marked, "guide": guide_words(opened)}
    try:
        return found | {"qr": qr_code(link)}
    except UnusableError as error:
        return found | {"warning": f"{error} {found['warning']}"}


@latest_callback(
    output=OUTPUTS,
    inputs={
        **fields.DRAFT_INPUTS,
        "keep": Input(KEEP, "value"),
        "hides_test": Input(SECRET, "value"),
        "test_key": State(KEY, "data"),
        "position": State(player_id(MAIN), "position"),
        "state": Input(MAIN.state, "data"),
        "browser": State(BROWSER, "data"),
    },
    also_on=[Input(player_id(MAIN), "weights")],  # they change only while the run rests
    greys_out=[READY],
)
def write_links(
    title: str,
    task: str,
    rank: str,
    goal: dict[str, list[str]],
    restrictions: list[Any],
    keep: bool,
    hides_test: bool,
    test_key: str,
    position: Position | None,
    state: FormState,
    browser: Browser,
) -> Outputs:
    values, rows = change_for(state, position).values, zip(*goal.values(), strict=False)
    draft = Draft.from_request(
        page_assignment=page_assignment(values),
        title=title,
        task=task,
        rank=rank,
        goal=[dict(zip(goal, row, strict=True)) for row in rows],
        parts=dict(zip(PARTS, restrictions, strict=False)),
        hides_test=hides_test,
        test_key=test_key,
    )
    found: dict[str, Any] = {
        "draft": draft,
        "no_secret": not can_draw_secret_points(values),
        "teacher": "",
        "untrained": not (values[EPOCH] or values.texts[WEIGHTS.key]),
        "keep": f"Open with my training, at epoch {values[EPOCH]:,}",
    }
    try:
        found |= _shared(draft, values, keep, browser)
    except UnusableError as error:
        found |= {"problem": refusal(str(error)), "link": "", "iframe": "", "locks": no_update}
    found |= {"unready": not found["link"], "no_qr": "qr" not in found}
    found["no_teacher"] = not found["teacher"]
    return dict.fromkeys(OUTPUTS) | found


in_browser("relay", Output(LARGE_QR, "src"), Input(QR, "src"))
