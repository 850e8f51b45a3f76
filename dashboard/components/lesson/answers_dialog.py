"""A lesson's Hand in: one link with the student's name and answers."""

from datetime import UTC, datetime
from typing import Annotated, Any

import dash_bootstrap_components as dbc
from dash import Input, Output, State, html
from pydantic import BaseModel, Field

from dashboard.components.custom import Children, in_browser
from dashboard.components.dialog import dialog, dialog_id, opener_id
from dashboard.components.forms.form import whole_link
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.questions import CHOICES, ENTRIES, LESSON_FORM
from dashboard.components.markup import button, field, folds, hint
from dashboard.components.masthead import WORK
from dashboard.components.shell import BROWSER, Browser
from dashboard.components.transfer import copyable, download_button, download_hint, file_output
from dashboard.coursework.hand_ins import MAX_NAME, Answers, HandIn, hand_in_link
from dashboard.lessons.answer_key import name_of
from dashboard.lessons.blocks import Asked
from dashboard.updates.form_changes import FormState

NAME, STUDENT, WORDS, LINK, READY, CLEAR = (
    f"answers-{part}" for part in ("dialog", "student", "words", "link", "ready", "clear")
)
FILE = "foldlab-answers.txt"
SHARED = "Your name and answers are kept in this browser, for every lesson, until you clear them."


class Kept(BaseModel):
    """What the browser keeps for one lesson."""

    answers: Answers = Field(default={})


def hand_in_answers() -> list[Children]:
    entry = dbc.Input(id=STUDENT, maxlength=MAX_NAME, autocomplete="name", debounce=300)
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
    body = (
        field("Your name", entry),
        html.P(id=WORDS, role="status"),
        write_answers.gate(),
        ready,
        folds(("On a shared computer?", [hint(SHARED), clear])),
    )
    return [button("Hand in", "send", id=opener_id(NAME)), dialog(NAME, "Hand in", *body)]


@latest_callback(
    Output(WORDS, "children"),
    Output(LINK, "value"),
    file_output(FILE),
    Output(READY, "disabled"),
    Input(STUDENT, "value"),
    Input(WORK, "data"),
    State(LESSON_FORM, "data"),
    State(BROWSER, "data"),
    Input(dialog_id(NAME), "is_open"),
    dims=[WORDS, READY],
)
def write_answers(
    name: Annotated[str, Field(max_length=MAX_NAME)] | None,
    work: dict[str, Any] | None,
    state: FormState,
    browser: Browser,
    _is_open: Any,
) -> tuple[str, str, str, bool]:
    lesson = state.lesson
    kept = Kept.model_validate((work or {}).get(name_of(lesson), {})).answers
    asked = [block.id for block in lesson.every(Asked)]
    answers = {number: kept[number] for number in asked if number in kept and kept[number].last}
    words = f"You have answered {len(answers)} of {len(asked)} questions and challenges. "
    if not (name and name.strip()):
        return words + "Type your name to get your link.", "", "", True
    now = datetime.now(UTC).replace(microsecond=0)
    handed = HandIn(
        of=name_of(lesson), title=lesson.front.title, name=name.strip(), time=now, answers=answers
    )
    link = whole_link(hand_in_link(handed), browser)
    told = "Nothing has been sent: give your teacher this link. It has your first and last answers."
    return words + told, link, f"{link}\n", False


# An earlier link is never on offer.
in_browser(
    "withdrawLink",
    Output(LINK, "value", allow_duplicate=True),
    Output(READY, "disabled", allow_duplicate=True),
    Input(opener_id(NAME), "n_clicks"),
    Input(STUDENT, "value"),
    Input(CLEAR, "n_clicks"),
)
in_browser(
    "keepName",
    Output(STUDENT, "value"),
    Output(WORK, "data", allow_duplicate=True),
    Input(opener_id(NAME), "n_clicks"),
    Input(STUDENT, "value"),
    Input(CLEAR, "n_clicks"),
    State(WORK, "data"),
    *(State(each, "value") for each in (CHOICES, *ENTRIES)),
)
