"""A lesson's questions, and the feedback on them."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Any

from dash import ALL, Input, Output, State, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.components import ChoiceAnswer, ForSet, NumberAnswer, WrittenAnswer
from dashboard.course.judging import Verdict, judge_answer, split_set
from dashboard.course.presenting import REVEALED
from dashboard.course.prose import Prose
from dashboard.course.student_work import LESSON_FORM
from dashboard.course.understanding import SHORTEST_EXPLANATION
from dashboard.formats import figure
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

MISSES = 2  # after which the working is shown
NO_HINT = "Calculate it again, one part at a time."
Typed = Annotated[str, Field(max_length=MAX_TYPED + len(" (set 2)"))]
Tries = Annotated[list[Typed], Field(max_length=1000)]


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
    waits: dict[str, Any] = {"className": "quiz"} | (REVEALED if is_keyed(block) else {})
    if trial is not None:
        guess_id = controls.ids.part("guess", number=trial, of=block.id)
        waits = {"id": guess_id, "className": "quiz guess open"}
    tag = [html.Span("Guess first", className="tag")] if isinstance(block, Guess) else []
    return html.Fieldset(
        [html.Legend([*tag, prose.phrase(block.ask)]), answers], **waits, **aria(live="polite")
    )


def _sets(block: Number) -> list[Number]:
    return [block.with_set(number) for number in range(1, len(block.again) + 2)]


def number_question(lesson: Lesson, prose: Prose, block: Number) -> Component:
    asked: dict[str, Any] = {"lesson": name_of(lesson), "question": block.id}
    entry = NumberAnswer(
        id=number_id(block.id),
        **asked,
        label=_box_label(lesson, block),
        most=MAX_TYPED,
        unit=block.unit,
        has_key=block.answer is not None,
        sets=len(_sets(block)),
    )
    parts = [html.Legend(ForSet([prose.phrase(each.ask) for each in _sets(block)], **asked)), entry]
    if block.answer is None:
        return html.Fieldset(parts, className="quiz")
    workings = [prose.phrase(each.why or figure(each.answer or 0)) for each in _sets(block)]
    parts.append(html.P(ForSet(workings, **asked), className="when-revealed"))
    return html.Fieldset(parts, className="quiz", **REVEALED)


def written_question(lesson: Lesson, prose: Prose, block: Written) -> Component:
    model = [html.Strong("Our answer. "), prose.phrase(block.model)] if block.model else None
    entry = WrittenAnswer(
        model,
        lesson=name_of(lesson),
        question=block.id,
        label=_box_label(lesson, block),
        most=MAX_WRITTEN,
        least=SHORTEST_EXPLANATION,
    )
    parts = [html.Legend(prose.phrase(block.ask)), entry]
    return html.Fieldset(parts, className="quiz written", **(REVEALED if model else {}))


def verdict_line(verdict: Verdict, prose: Prose, working: str = "", hint: str = "") -> Component:
    """`working` explains the right answer. The `hint` is for a miss whose cause is not known."""
    if verdict.is_right is None:
        return html.P(verdict.why, className="why shown wrong", role="alert")
    words = working if verdict.is_right else verdict.why or hint or NO_HINT
    head = html.Strong("Right. " if verdict.is_right else "Not quite. ")
    kind = "right" if verdict.is_right else "wrong"
    return html.P([head, prose.phrase(words)], className=f"why shown {kind}")


def needs_working(block: Number, tries: Sequence[str]) -> bool:
    """Only a question with new numbers to follow gives its answer away."""
    current = split_set(block, tries[-1])[1]
    same_set = takewhile(lambda text: split_set(block, text)[1] == current, reversed(tries))
    verdicts = [judge_answer(block, text).is_right for text in same_set]
    return bool(block.again) and verdicts[0] is False and verdicts.count(False) >= MISSES


def _feedback(block: Number, prose: Prose, tries: Sequence[str]) -> Children:
    verdict = judge_answer(block, tries[-1])
    if block.answer is None and verdict.is_right is not None:
        return html.P("Your answer is saved.", className="hint")
    working = block.with_set(split_set(block, tries[-1])[1]).why
    if needs_working(block, tries):
        verdict = verdict._replace(why=f"Here is how to do it. {working}")
    return verdict_line(verdict, prose, working, block.hint)


@latest_callback(
    Output(number_id(ALL), "children"),
    Output(number_id(ALL), "judged"),
    Input(number_id(ALL), "tried"),
    State(LESSON_FORM, "data"),
    prevent_initial_call=True,
)
def check_numbers(tried: list[Tries | None], state: FormState) -> tuple[list[Any], list[Any]]:
    lesson = state.lesson
    prose, feedback, judged = Prose(lesson), [], []
    for block, tries in zip(lesson.every(Number), tried, strict=False):
        feedback.append(_feedback(block, prose, tries) if tries else no_update)
        judged.append(tries and {"answer": tries[-1], "is_worked": needs_working(block, tries)})
    return feedback, judged
