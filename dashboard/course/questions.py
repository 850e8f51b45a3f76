"""A lesson's questions, and the feedback on them."""

from typing import Annotated, Any

from dash import ALL, Input, Output, State, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.components import ChoiceAnswer, NumberAnswer, WrittenAnswer
from dashboard.course.prose import Prose
from dashboard.course.student_work import LESSON_FORM
from dashboard.course.typed_answers import Verdict, judge_number
from dashboard.lesson_format.answer_key import is_keyed, name_of
from dashboard.lesson_format.blocks import (
    MAX_TYPED,
    MAX_WRITTEN,
    Answer,
    Asked,
    Guess,
    Number,
    Question,
    Written,
)
from dashboard.lesson_format.lesson import Lesson
from dashboard.ui.components import Children
from dashboard.ui.controls import Controls
from dashboard.ui.form_ids import PatternId
from dashboard.ui.form_state import FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import aria

Typed = Annotated[str, Field(max_length=MAX_TYPED)]


def number_id(question: Any) -> PatternId:
    return {"number": question}


def _box_label(lesson: Lesson, block: Asked) -> str:
    return f"Answer to question {lesson.every(Asked).index(block) + 1}"


def _choice_label(prose: Prose, answer: Answer, has_key: bool) -> Component:
    """It holds the choice's feedback, which the stylesheet shows once it is chosen."""
    say = prose.phrase(answer.say, "say")
    if not has_key:
        return html.Span(say, className="answer")
    verdict, kind = ("Right. ", "right") if answer.right else ("Not quite. ", "wrong")
    why = html.Span([html.Strong(verdict), prose.phrase(answer.why)], className="why")
    return html.Span([say, why], className=f"answer {kind}")


def choice_question(
    controls: Controls, prose: Prose, block: Question, trial: int | None
) -> Component:
    """A guess is judged only once the experiment numbered `trial` has been run."""
    labels = [_choice_label(prose, answer, is_keyed(block)) for answer in block.answers]
    answers = ChoiceAnswer(labels, lesson=name_of(controls.lesson), question=block.id)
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


def number_question(lesson: Lesson, prose: Prose, block: Number) -> Component:
    entry = NumberAnswer(
        id=number_id(block.id),
        lesson=name_of(lesson),
        question=block.id,
        label=_box_label(lesson, block),
        most=MAX_TYPED,
        unit=block.unit,
        verb="Keep" if block.answer is None else "Check",
    )
    return html.Fieldset([html.Legend(prose.phrase(block.ask)), entry], className="quiz")


def written_question(lesson: Lesson, prose: Prose, block: Written) -> Component:
    entry = WrittenAnswer(
        lesson=name_of(lesson), question=block.id, label=_box_label(lesson, block), most=MAX_WRITTEN
    )
    return html.Fieldset([html.Legend(prose.phrase(block.ask)), entry], className="quiz written")


def verdict_line(verdict: Verdict, prose: Prose, working: str = "") -> Component:
    """`working` explains the right answer."""
    if verdict.is_right is None:
        return html.P(verdict.why, className="why shown wrong", role="alert")
    words = working if verdict.is_right else verdict.why or "Look again at how it is worked out."
    head = html.Strong("Right. " if verdict.is_right else "Not quite. ")
    kind = "right" if verdict.is_right else "wrong"
    return html.P([head, prose.phrase(words)], className=f"why shown {kind}")


def _feedback(block: Number, prose: Prose, text: str) -> Children:
    verdict = judge_number(text, block.answer or 0, block.within, block.mistakes, block.unit)
    if block.answer is None and verdict.is_right is not None:
        return html.P("Your answer is kept.", className="hint")
    return verdict_line(verdict, prose, block.why)


@latest_callback(
    Output(number_id(ALL), "children"),
    Output(number_id(ALL), "judged"),
    Input(number_id(ALL), "tried"),
    State(LESSON_FORM, "data"),
    prevent_initial_call=True,
)
def check_numbers(texts: list[Typed | None], state: FormState) -> tuple[list[Any], list[Any]]:
    lesson = state.lesson
    prose = Prose(lesson)
    feedback = [
        _feedback(block, prose, text) if text else no_update
        for block, text in zip(lesson.every(Number), texts, strict=False)
    ]
    return feedback, texts
