"""/write: a worksheet's text, beside a live preview."""

from typing import Any, Literal, NamedTuple

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html, no_update
from dash.development.base_component import Component

from dashboard.components.custom import DraftEditor, PreviewFrame, in_browser
from dashboard.components.dialog import dialog, dialog_id, opener_id
from dashboard.components.dialogs.add_dialogs import (
    PREVIEW,
    TEXT,
    Draft,
    add_buttons,
    entry_id,
    stamped,
)
from dashboard.components.dialogs.open_dialog import Pasted
from dashboard.components.forms.form import whole_link
from dashboard.components.latest_callback import latest_callback, triggered_by
from dashboard.components.markup import (
    aria,
    box,
    button,
    hint,
    menu_options,
    refusal,
    with_hidden_label,
)
from dashboard.components.shell import BROWSER, Browser, page
from dashboard.components.transfer import copyable, download_button, file_output, upload_button
from dashboard.coursework.facts import fact_names
from dashboard.coursework.worksheets import sheet_links, text_in, tidy, worksheet_form
from dashboard.exports.drafts import starting_points, starting_text, with_practice
from dashboard.exports.sharing import address_warnings, iframe_code
from dashboard.lessons.source import SourceError
from dashboard.playback.messages import RefusedError
from dashboard.settings import links
from dashboard.settings.setting import Values
from dashboard.settings.worksheets import MAX_TEXT, SHEET_PATH
from dashboard.tables.cells import text_of
from dashboard.tables.preview import upload_bytes

START, FILE, PRACTICE, SEEN_AS = (
    f"write-{part}" for part in ("start", "file", "practice", "seen-as")
)
MISTAKE, LINE, JUMP, STUDENT, TEACHER, IFRAME, LENGTH = (
    f"write-{part}"
    for part in ("mistake", "line", "jump", "student", "teacher", "iframe", "length")
)
SAVED = "worksheet.md"
PICKED, CHOSEN, PASTED = Input(START, "value"), Input(FILE, "contents"), Input(TEXT, "pasted")
A_LINK = rf"^\s*\S*{SHEET_PATH}/?\?\S+\s*$"
NO_START = "none"
LENGTH_WORDS = "The link has {:,} characters. Paste it whole, or set it as a link's address."


def _links_dialog() -> Component:
    practice = dbc.Switch(id=PRACTICE, label="Practice: students get feedback at once")
    warning = "Practice puts the answer key in the students' link too, so do not use it for a test."
    results = check.results(
        html.H3("For students"),
        copyable("Student's link", "Copy student's link", STUDENT, "primary"),
        copyable("Embedding code", "Copy iframe", IFRAME),
        hint(id=LENGTH),
        html.H3("For you alone"),
        copyable("Teacher's link", "Copy teacher's link", TEACHER),
        hint("It holds the answer key. Paste it into Mark to mark, or into this page to edit it."),
    )
    return dialog(
        "links", "Set this worksheet", practice, hint(warning), set_practice.results(results)
    )


def _editor() -> Component:
    starts = {NO_START: "Start from…"} | starting_points()
    menu = dbc.Select(menu_options(starts), NO_START, id=START)
    files = box(
        "button-row",
        with_hidden_label("Start from", menu, className="start-from"),
        upload_button("Open", "folder2-open", FILE),
        download_button("Save", SAVED),
        button("Get the links", "link-45deg", "primary", id=opener_id("links")),
    )
    text = DraftEditor(id=TEXT, value=starting_text("worksheets/blank"), link_pattern=A_LINK)
    mistake = box("mistake", html.Div(id=MISTAKE), button("Go to the line", id=JUMP, color="link"))
    return box(
        "editor-pane",
        files,
        add_buttons(),
        open_text.gate(),
        set_practice.gate(),
        check.gate(),
        text,
        mistake,
    )


def layout(values: Values) -> Component:
    seen_as = dbc.RadioItems(
        {"student": "As a student sees it", "teacher": "With the answer key"},
        "student",
        id=SEEN_AS,
        name=SEEN_AS,
        className="segments",
        inputClassName="btn-check",
    )
    preview = box(
        "preview-pane",
        box("control", seen_as, role="group", **aria(label="Preview")),
        box("preview-box", PreviewFrame(id=PREVIEW)),
    )
    heading = html.H1("Write a worksheet", className="visually-hidden")
    return page(
        values, heading, box("writing", _editor(), preview), _links_dialog(), dcc.Store(id=LINE)
    )


class Checked(NamedTuple):
    """A value for each of `check`'s outputs."""

    mistake: Any = no_update
    line: Any = no_update
    student: Any = no_update
    teacher: Any = no_update
    iframe: Any = no_update
    length: Any = no_update
    preview: Any = no_update
    measures: Any = no_update
    is_practice: Any = no_update


def _embedded(sheet_link: str) -> str:
    return sheet_link.replace("#", "&embed=1#", 1)


@latest_callback(
    Output(MISTAKE, "children"),
    Output(LINE, "data"),
    *(Output(each, "value") for each in (STUDENT, TEACHER, IFRAME)),
    Output(LENGTH, "children"),
    Output(PREVIEW, "link"),
    Output(entry_id("challenge", "measure"), "options"),
    Output(PRACTICE, "value"),
    Input(TEXT, "value"),
    Input(SEEN_AS, "value"),
    State(BROWSER, "data"),
    dims=[PREVIEW, STUDENT, TEACHER, IFRAME],
)
def check(text: Draft, seen_as: Literal["student", "teacher"], browser: Browser) -> Checked:
    try:
        found, form = sheet_links(tidy(text)), worksheet_form(tidy(text))
    except SourceError as error:
        return Checked(refusal(str(error)), error.line, "", "", "", f"No links yet. {error}")
    assert form.lesson
    front, student = form.lesson.front, whole_link(found.student, browser)
    previewed = get_relative_path(_embedded(getattr(found, seen_as)))
    names = fact_names(links.read(form, ""))
    return Checked(
        mistake=None,
        line=None,
        student=student,
        teacher=whole_link(found.teacher, browser),
        iframe=iframe_code(_embedded(student), front.title),
        length=" ".join([LENGTH_WORDS.format(len(student)), *address_warnings(student)]),
        preview={"link": previewed, "front": front.model_dump()},
        measures=menu_options({name: name.replace("_", " ").capitalize() for name in names}),
        is_practice=front.practice,
    )


@latest_callback(
    Output(TEXT, "opened"),
    Output(START, "value"),
    Output(FILE, "contents"),
    PICKED,
    CHOSEN,
    PASTED,
    prevent_initial_call=True,
)
def open_text(start: str, file: str | None, pasted: Pasted | None) -> Any:
    """Each of these begins another draft."""
    if pasted and triggered_by(PASTED):
        text = text_in(dict(links.pairs_of(pasted.text)))
    elif file and triggered_by(CHOSEN):
        content = upload_bytes(file)
        if not content.strip() or len(content) > 4 * MAX_TEXT:
            raise RefusedError(f"A worksheet has from 1 to {MAX_TEXT:,} characters.")
        text = text_of(content)
    elif start != NO_START:
        text = starting_text(start)
    else:
        return no_update
    return stamped(tidy(text)), NO_START, None


@latest_callback(
    Output(TEXT, "edited", allow_duplicate=True),
    Input(PRACTICE, "value"),
    State(TEXT, "value"),
    State(dialog_id("links"), "is_open"),
    prevent_initial_call=True,
)
def set_practice(is_practice: bool | None, text: Draft, is_open: bool) -> Any:
    """While its dialog is closed, the switch only follows the text."""
    try:
        lesson = worksheet_form(tidy(text)).lesson
    except SourceError:
        return no_update
    if not (is_open and lesson and lesson.front.practice != bool(is_practice)):
        return no_update
    return stamped(with_practice(tidy(text), bool(is_practice)))


in_browser("relay", file_output(SAVED), Input(TEXT, "value"), initial_call=True)
in_browser("selectLine", Input(JUMP, "n_clicks"), State(LINE, "data"), State(TEXT, "id"))
