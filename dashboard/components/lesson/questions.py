"""A lesson's questions, and the record of a student's answers, which stays in their browser."""

from typing import Annotated, Any

import dash_bootstrap_components as dbc
from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component
from pydantic import Field

from dashboard.components.custom import Children, in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form_ids import FormIds, PatternId
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.prose import Prose
from dashboard.components.markup import aria, box, button, with_hidden_label
from dashboard.components.masthead import WORK
from dashboard.lesson_maths.answers import Verdict, judge_number
from dashboard.lessons.answer_key import is_keyed, name_of
from dashboard.lessons.blocks import MAX_TYPED, MAX_WRITTEN, Guess, Number, Question, Written
from dashboard.updates.form_changes import FormState

# A page has one lesson, so these need no form's name.
WORK_KEY, LESSON_FORM = "work-key", "lesson-form"

Typed = Annotated[str, Field(max_length=MAX_TYPED)]


def typed_id(kind: Any, question: Any) -> PatternId:
    return {"typed": kind, "question": question}


def choice_question(
    controls: Controls, prose: Prose, block: Question, trial: int | None
) -> Component:
    """Each answer's label holds its feedback, which the stylesheet shows once it is chosen.

    A guess is judged only once the experiment numbered `trial` has been run.
    """
    has_key = is_keyed(block)
    options = []
    for choice, answer in enumerate(block.answers, 1):
        verdict = html.Strong("Right. " if answer.right else "Not quite. ")
        why = html.Span([verdict, prose.phrase(answer.why)], className="why") if has_key else None
        kind = "answer" + " right" * answer.right + " wrong" * (has_key and not answer.right)
        label = html.Span([prose.phrase(answer.say, "say"), why], className=kind)
        options.append({"label": label, "value": choice})
    answers = dbc.RadioItems(
        options, **controls.bound("answer", str(block.id - 1)), inputClassName="btn-check"
    )
    waits: dict[str, Any] = {"className": "quiz"}
    if trial is not None:
        waits = {
            "id": controls.ids.part("guess", number=trial, of=block.id),
            "className": "quiz open",
        }
    tag = [html.Span("Guess first", className="tag")] if isinstance(block, Guess) else []
    return html.Fieldset(
        [html.Legend([*tag, prose.phrase(block.ask)]), answers], **waits, **aria(live="polite")
    )


def number_question(prose: Prose, block: Number) -> Component:
    entry = dbc.Input(
        id=typed_id("number", block.id), debounce=True, autocomplete="off", maxlength=MAX_TYPED
    )
    named = with_hidden_label(f"Answer to question {block.id}", entry)
    # Leaving the box sends its text, so the button has only to take the focus.
    press = button("Keep" if block.answer is None else "Check")
    feedback = html.Div(id=typed_id("feedback", block.id), **aria(live="polite"))
    row = box("number-row", named, block.unit or None, press)
    return html.Fieldset([html.Legend(prose.phrase(block.ask)), row, feedback], className="quiz")


def written_question(prose: Prose, block: Written) -> Component:
    entry = dbc.Textarea(id=typed_id("written", block.id), maxlength=MAX_WRITTEN, rows=4)
    named = with_hidden_label(f"Answer to question {block.id}", entry)
    return html.Fieldset([html.Legend(prose.phrase(block.ask)), named], className="quiz written")


def verdict_line(verdict: Verdict, prose: Prose, working: str = "") -> Component:
    """`working` explains the right answer."""
    if verdict.is_right is None:
        return html.P(verdict.why, className="why shown wrong", role="alert")
    words = working if verdict.is_right else verdict.why or "Look again at how it is worked out."
    head = html.Strong("Right. " if verdict.is_right else "Not quite. ")
    kind = "right" if verdict.is_right else "wrong"
    return html.P([head, prose.phrase(words)], className=f"why shown {kind}")


def work_parts(controls: Controls) -> list[Component]:
    """What a page with questions needs."""
    key, state = name_of(controls.lesson), FormState.of(controls.values).model_dump()
    return [dcc.Store(id=WORK_KEY, data=key), dcc.Store(id=LESSON_FORM, data=state)]


def _feedback(block: Number, prose: Prose, text: str | None) -> Children:
    if not (text and text.strip()):
        return None
    verdict = judge_number(text, block.answer or 0, block.within, block.mistakes, block.unit)
    if block.answer is None and verdict.is_right is not None:
        return html.P("Kept for handing in.", className="hint")
    return verdict_line(verdict, prose, block.why)


@latest_callback(
    Output(typed_id("feedback", ALL), "children"),
    Input(typed_id("number", ALL), "value"),
    State(LESSON_FORM, "data"),
    prevent_initial_call=True,
)
def check_numbers(texts: list[Typed | None], state: FormState) -> list[Children]:
    lesson = state.lesson
    blocks, prose = lesson.every(Number), Prose(lesson)
    return [_feedback(block, prose, text) for block, text in zip(blocks, texts, strict=False)]


CHOICES = FormIds(ALL, ALL).control("answer", ALL)
ENTRIES = typed_id("number", ALL), typed_id("written", ALL)

in_browser(
    "recordAnswers",
    Output(WORK, "data", allow_duplicate=True),
    Input(CHOICES, "value"),
    *(Input(each, "value") for each in ENTRIES),
    State(WORK_KEY, "data", allow_optional=True),
    State(WORK, "data"),
)
in_browser(
    "restoreAnswers",
    Output(WORK_KEY, "clear_data"),  # Dash makes no first call without an output
    Input(WORK_KEY, "data"),
    State(WORK, "data"),
    *(State(each, "value") for each in (CHOICES, *ENTRIES)),
    initial_call=True,
)
