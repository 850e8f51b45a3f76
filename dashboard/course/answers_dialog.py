"""A lesson's Hand in: one link with the student's name and answers."""

from datetime import UTC, datetime
from typing import Any

from dash import Input, Output, State, html

from dashboard.course.cards import own_to_hand_in
from dashboard.course.components import StudentName
from dashboard.course.hand_ins import MAX_NAME, HandIn, hand_in_link
from dashboard.course.judging import not_numbers
from dashboard.course.receipts import wordings
from dashboard.course.student_work import LESSON_FORM, LESSON_WORK, in_class_note, unsaved_note
from dashboard.course.work import Work, given_answers
from dashboard.formats import shorten
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import EDITION, Asked, Challenge
from dashboard.ui.components import Children, in_browser
from dashboard.ui.dialog import dialog, dialog_id, opener_id
from dashboard.ui.form import whole_link
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, field, folds, hint
from dashboard.ui.shell import BROWSER, Browser
from dashboard.ui.transfer import copyable, download_button, download_hint, file_output

NAME, WORDS, LINK, READY, CLEAR, SWITCH = (
    f"answers-{part}" for part in ("dialog", "words", "link", "ready", "clear", "switch")
)
FILE = "foldlab-answers.txt"
SHARED = (
    "Your name and answers stay in this browser, for every lesson. The next person is asked "
    "whose they are. To leave nothing behind, give your teacher your link, and then clear them."
)
NOT_SENT = "Nothing has been sent: give your teacher this link. It has your first and last answers."


def hand_in_answers() -> list[Children]:
    ready = html.Fieldset(
        [
            copyable("Link to your answers", "Copy the link", LINK, "primary"),
            download_button("Download it as a text file", FILE),
            download_hint(),
        ],
        id=READY,
        disabled=True,
        className="control-list",
    )
    clear = button("Clear my name and all my answers", "trash", id=CLEAR)
    switch = button("Not you? Change student", color="link", id=SWITCH)
    body = (
        in_class_note(),
        field("Your name", StudentName(most=MAX_NAME)),
        box("button-row hint", switch),
        unsaved_note(),
        write_answers.gate(),
        write_answers.results(html.P(id=WORDS, role="status"), ready),
        folds(("On a shared computer?", [hint(SHARED), clear])),
    )
    return [button("Hand in", "send", id=opener_id(NAME)), dialog(NAME, "Hand in", *body)]


@latest_callback(
    Output(WORDS, "children"),
    Output(LINK, "value"),
    file_output(FILE),
    Output(READY, "disabled"),
    Input(LESSON_WORK, "data"),
    State(LESSON_FORM, "data"),
    State(BROWSER, "data"),
    Input(dialog_id(NAME), "is_open"),
    greys_out=[WORDS, READY],
)
def write_answers(
    work: Work, state: FormState, browser: Browser, _is_open: Any
) -> tuple[str, str, str, bool]:
    lesson, name = state.lesson, work.name.strip()
    answers = given_answers(lesson, work.answers)
    done = {number for number, given in answers.items() if given.last}
    core = [part for part in lesson.core_parts() if isinstance(part, Asked)]
    answered = sum(block.id in done for block in core)
    words = f"You have answered {answered} of {len(core)} questions and challenges. "
    if any(isinstance(block, Challenge) and block.id not in done for block in core):
        words += "A challenge counts only after you meet its goal and press Check. "
    for _, text in not_numbers(lesson, answers):
        words += f"Your answer “{shorten(text)}” is not a number. Please change it. "
    if not name:
        return words + "Type your name to get your link.", "", "", True
    handed = HandIn(
        of=name_of(lesson),
        title=lesson.front.title,
        name=name,
        time=datetime.now(UTC).replace(microsecond=0),
        answers=answers,
        edition=EDITION,
        wordings=wordings(state.values.form, answers),
        own=own_to_hand_in(state.values.form, work.answers),
    )
    link = whole_link(hand_in_link(handed), browser)
    return words + NOT_SENT, link, f"{link}\n", False


# An earlier link is never on offer.
in_browser(
    "blank",
    Output(LINK, "value", allow_duplicate=True),
    Input(opener_id(NAME), "n_clicks"),
    Input(LESSON_WORK, "data"),
)
in_browser("clearWork", Input(CLEAR, "n_clicks"))
in_browser(
    "putWorkAway",
    Output(dialog_id(NAME), "is_open", allow_duplicate=True),
    Input(SWITCH, "n_clicks"),
)
