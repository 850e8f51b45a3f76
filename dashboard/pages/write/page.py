"""/write: a worksheet's cards, beside a live preview."""

from typing import Any, Literal
from uuid import uuid4

import dash_bootstrap_components as dbc
from dash import Input, Output, State, get_relative_path, html, no_update
from dash.development.base_component import Component

from dashboard.course.handouts import handout_link
from dashboard.course.starting_texts import BLANK, starting_points, starting_text
from dashboard.course.worksheets import form_of_link, text_in, tidy
from dashboard.errors import RefusedError
from dashboard.exports.sharing import address_warnings, iframe_code
from dashboard.live_class.teacher import SET_TITLE, set_form
from dashboard.pages.write import take_dialog
from dashboard.pages.write.editor import EDITOR, Asked, Editor, edited
from dashboard.pages.write.preview import PreviewFrame, embedded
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

START, FILE, SEEN_AS, PREVIEW = "write-start", "write-file", "write-seen-as", "write-preview"
STUDENT, TEACHER, IFRAME, LENGTH = "write-student", "write-teacher", "write-iframe", "write-length"
HANDOUT, KEY = "write-handout", "write-key"
SAVED, SET, LINKS = "worksheet.md", "set-worksheet", "links"
STATES = "write-state-links", "write-state-set"
PICKED, CHOSEN, PASTED = Input(START, "value"), Input(FILE, "contents"), Input(EDITOR, "pasted")
A_LINK = rf"^\s*\S*{SHEET_PATH}/?\?\S+\s*$"
NO_START = "none"
LENGTH_WORDS = "The link has {:,} characters. Paste it whole, or set it as a link's address."
WITH_KEY = "Practice is on, so students get feedback at once and can find the key. It is no test."


def _links_dialog() -> Component:
    def to_print(label: str, id: str) -> Component:
        return button(label, "printer", id=id, external_link=True, target="_blank")

    results = edit.results(
        html.H3("For students"),
        copyable("Student's link", "Copy student's link", STUDENT, "primary"),
        copyable("Embedding code", "Copy iframe", IFRAME),
        hint(id=LENGTH),
        html.H3("For you alone"),
        copyable("Teacher's link", "Copy teacher's link", TEACHER),
        hint("It holds the answer key. You need it only to mark or edit on another computer."),
        html.H3("On paper"),
        box("button-row", to_print("Handout", HANDOUT), to_print("Key", KEY)),
    )
    return dialog(LINKS, "Set this worksheet", html.Div(id=STATES[0]), results)


def _set_dialog() -> Component:
    return dialog(SET, SET_TITLE, html.Div(id=STATES[1]), edit.results(set_form(SET, TEACHER)))


def _editor(start: str) -> Component:
    starts = {NO_START: "Start from…"} | starting_points()
    menu = dbc.Select(menu_options(starts), NO_START, id=START)
    files = box(
        "button-row",
        with_hidden_label("Start from", menu, className="start-from"),
        upload_button("Open", "folder2-open", FILE),
        download_button("Save", SAVED),
    )
    editor = Editor(
        id=EDITOR,
        blank=starting_text(BLANK),
        opened={"text": starting_text(start)} if start else None,
        link_pattern=A_LINK,
        take_dialog=dialog_id(take_dialog.NAME),
    )
    return box("editor-pane", files, open_text.gate(), edit.gate(), editor)


def _preview() -> Component:
    seen_as = dbc.RadioItems(
        {"student": "As a student sees it", "teacher": "With feedback on each answer"},
        "student",
        id=SEEN_AS,
        name=SEEN_AS,
        className="segments",
        inputClassName="btn-check",
    )
    head = box(
        "button-row preview-head",
        box("control", seen_as, role="group", **aria(label="Preview")),
        button("Get the links", "link-45deg", "primary", id=opener_id(LINKS)),
        button(SET_TITLE, "people", "primary", id=opener_id(SET), className="if-teacher"),
    )
    return box("preview-pane", head, box("preview-box", PreviewFrame(id=PREVIEW)))


def layout(values: Values) -> Component:
    heading = html.H1("Write a worksheet", className="visually-hidden")
    dialogs = _links_dialog(), _set_dialog(), take_dialog.take_dialog()
    return page(
        values, heading, box("writing", _editor(values.texts["start"]), _preview()), *dialogs
    )


def _to_set(student_link: str, teacher_link: str, browser: Browser) -> Outputs:
    student, lesson = whole_link(student_link, browser), form_of_link(teacher_link).lesson
    assert lesson
    notes = [LENGTH_WORDS.format(len(student)), *address_warnings(student)]
    return {
        "student": student,
        "teacher": whole_link(teacher_link, browser),
        "iframe": iframe_code(embedded(student), lesson.front.title),
        "length": " ".join([WITH_KEY, *notes] if lesson.front.practice else notes),
        "handout": get_relative_path(handout_link(student_link)),
        "key": get_relative_path(handout_link(teacher_link, is_key=True)),
    }


@latest_callback(
    output={
        "answer": Output(EDITOR, "answer"),
        "preview": Output(PREVIEW, "shown"),
        "file": file_output(SAVED),
        "student": Output(STUDENT, "value"),
        "teacher": Output(TEACHER, "value"),
        "iframe": Output(IFRAME, "value"),
        "length": Output(LENGTH, "children"),
        "handout": Output(HANDOUT, "href"),
        "key": Output(KEY, "href"),
        **{name: Output(name, "children") for name in STATES},
    },
    inputs={
        "asked": Input(EDITOR, "asked"),
        "seen_as": Input(SEEN_AS, "value"),
        "browser": State(BROWSER, "data"),
    },
    when=Input(EDITOR, "asked"),
    greys_out=[PREVIEW, STUDENT, TEACHER, IFRAME],
    timeout=20,
)
def edit(asked: Asked | None, seen_as: Literal["student", "teacher"], browser: Browser) -> Outputs:
    if not asked:
        return {}
    answer, found, preview, state = edited(asked, with_key=seen_as == "teacher")
    no_links = dict.fromkeys(("student", "teacher", "iframe", "length", "handout", "key"), "")
    note = dbc.Alert(state, color="warning") if state else None
    return {
        "answer": answer,
        "preview": preview or no_update,
        "file": answer["text"],
        **(_to_set(*found, browser) if found else no_links),
        **dict.fromkeys(STATES, note if found else refusal(state)),
    }


@latest_callback(
    Output(EDITOR, "opened"),
    Output(START, "value"),
    Output(FILE, "contents"),
    PICKED,
    CHOSEN,
    PASTED,
    prevent_initial_call=True,
)
def open_text(start: str, file: str | None, pasted: Pasted | None) -> Any:
    """Each of these begins another draft. The stamp lets the same text be sent twice."""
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
    return {"text": tidy(text), "stamp": uuid4().hex}, NO_START, None


in_browser(
    "isEither",
    Output(EDITOR, "is_setting"),
    Input(dialog_id(LINKS), "is_open"),
    Input(dialog_id(SET), "is_open"),
)
