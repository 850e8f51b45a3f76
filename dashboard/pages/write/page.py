"""/write: a worksheet's text, beside a live preview."""

from collections.abc import Mapping
from typing import Any, Literal

import dash_bootstrap_components as dbc
from dash import Input, Output, State, dcc, get_relative_path, html, no_update
from dash.development.base_component import Component

from dashboard.course.facts import fact_names
from dashboard.course.worksheets import sheet_links, text_in, tidy, worksheet_form
from dashboard.errors import RefusedError
from dashboard.exports.sharing import address_warnings, iframe_code
from dashboard.lesson_format.source import SourceError
from dashboard.live_class.teacher import SET_TITLE, set_form
from dashboard.pages.write.add_dialogs import PREVIEW, TEXT, Draft, add_buttons, entry_id, stamped
from dashboard.pages.write.drafts import starting_points, starting_text, with_practice
from dashboard.server.dash_internals import CustomComponent
from dashboard.settings import links
from dashboard.settings.setting import Values
from dashboard.settings.worksheets import MAX_TEXT, SHEET_PATH
from dashboard.tables.cells import text_of
from dashboard.tables.preview import upload_bytes
from dashboard.ui.components import in_browser
from dashboard.ui.dialog import dialog, dialog_id, opener_id
from dashboard.ui.form import whole_link
from dashboard.ui.latest_callback import Outputs, latest_callback, triggered_by
from dashboard.ui.markup import aria, box, button, hint, menu_options, refusal, with_hidden_label
from dashboard.ui.shell import BROWSER, Browser, page
from dashboard.ui.transfer import Pasted, copyable, download_button, file_output, upload_button

START, FILE, PRACTICE, SEEN_AS = (
    f"write-{part}" for part in ("start", "file", "practice", "seen-as")
)
MISTAKE, LINE, JUMP, STUDENT, TEACHER, IFRAME, LENGTH = (
    f"write-{part}"
    for part in ("mistake", "line", "jump", "student", "teacher", "iframe", "length")
)
SAVED, SET = "worksheet.md", "set-worksheet"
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


def _set_dialog() -> Component:
    note = hint("Students get it with no answer key, unless Practice is on under Get the links.")
    return dialog(SET, SET_TITLE, note, check.results(set_form(SET, TEACHER)))


def _editor() -> Component:
    starts = {NO_START: "Start from…"} | starting_points()
    menu = dbc.Select(menu_options(starts), NO_START, id=START)
    files = box(
        "button-row",
        with_hidden_label("Start from", menu, className="start-from"),
        upload_button("Open", "folder2-open", FILE),
        download_button("Save", SAVED),
        button("Get the links", "link-45deg", "primary", id=opener_id("links")),
        button(SET_TITLE, "people", "primary", id=opener_id(SET), className="if-teacher"),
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
        values,
        heading,
        box("writing", _editor(), preview),
        _links_dialog(),
        _set_dialog(),
        dcc.Store(id=LINE),
    )


class DraftEditor(CustomComponent):
    """A worksheet's text, which the browser keeps beside the teacher's other drafts."""

    value: str  # out; at first, the text for a teacher who has no draft
    edited: Mapping[str, str]  # `text` for the open draft
    opened: Mapping[str, str]  # `text` for another draft
    link_pattern: str  # a text that matches is a link to open, and replaces nothing
    pasted: Any  # out: that link


class PreviewFrame(CustomComponent):
    """Another page of the app. Its controls are kept for as long as `front` stays the same."""

    link: Mapping[str, Any]  # link and front


def _embedded(sheet_link: str) -> str:
    return sheet_link.replace("#", "&embed=1#", 1)


@latest_callback(
    output={
        "mistake": Output(MISTAKE, "children"),
        "line": Output(LINE, "data"),
        "student": Output(STUDENT, "value"),
        "teacher": Output(TEACHER, "value"),
        "iframe": Output(IFRAME, "value"),
        "length": Output(LENGTH, "children"),
        "preview": Output(PREVIEW, "link"),
        "measures": Output(entry_id("challenge", "measure"), "options"),
        "is_practice": Output(PRACTICE, "value"),
    },
    inputs={
        "text": Input(TEXT, "value"),
        "seen_as": Input(SEEN_AS, "value"),
        "browser": State(BROWSER, "data"),
    },
    greys_out=[PREVIEW, STUDENT, TEACHER, IFRAME],
)
def check(text: Draft, seen_as: Literal["student", "teacher"], browser: Browser) -> Outputs:
    try:
        found, form = sheet_links(tidy(text)), worksheet_form(tidy(text))
    except SourceError as error:
        no_links = {"student": "", "teacher": "", "iframe": "", "length": f"No links yet. {error}"}
        return {"mistake": refusal(str(error)), "line": error.line, **no_links}
    assert form.lesson
    front, student = form.lesson.front, whole_link(found.student, browser)
    previewed = get_relative_path(_embedded(getattr(found, seen_as)))
    names = fact_names(links.read(form, ""))
    return {
        "mistake": None,
        "line": None,
        "student": student,
        "teacher": whole_link(found.teacher, browser),
        "iframe": iframe_code(_embedded(student), front.title),
        "length": " ".join([LENGTH_WORDS.format(len(student)), *address_warnings(student)]),
        "preview": {"link": previewed, "front": front.model_dump()},
        "measures": menu_options({name: name.replace("_", " ").capitalize() for name in names}),
        "is_practice": front.practice,
    }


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
