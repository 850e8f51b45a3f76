"""A lesson's challenges. Their measures follow the controls, and Check judges them."""

from typing import Annotated, Any

from dash import ALL, Input, Output, State, dcc, html, no_update
from dash.development.base_component import Component
from pydantic import Field

from dashboard.course.actions import CheckChallenge, StartChallenge
from dashboard.course.challenges import NOT_SET_UP, Progress, is_on_show, judge, progress
from dashboard.course.components import ChallengeCard
from dashboard.course.facts import trains
from dashboard.course.prose import Prose
from dashboard.dense.inspection import WeightsOnShow
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import Challenge
from dashboard.trainer.newest_settings import NewestRun
from dashboard.ui.components import Children, in_browser
from dashboard.ui.controls import Controls
from dashboard.ui.form_changes import MAX_ACTIONS
from dashboard.ui.form_ids import ANY_FORM
from dashboard.ui.form_state import Check, FormState
from dashboard.ui.latest_callback import latest_callback
from dashboard.ui.markup import box, button, data, icon

CARDS, WORDS = (ANY_FORM.part(name, question=ALL) for name in ("challenge", "challenge-words"))
STEPS = ANY_FORM.part("challenge-steps")  # those that have one, or None if one is outside them
LAST_CHECK = ANY_FORM.part("last-check")  # the number of that action


def _help(prose: Prose, block: Challenge) -> list[Component]:
    """The stylesheet shows each when it is due."""
    found: list[Component] = []
    if block.hint:
        offer = [html.Summary("Show a hint"), prose.phrase(block.hint)]
        found.append(html.Details(offer, className="after-a-wait"))
        found.append(
            html.P([html.Strong("Hint. "), prose.phrase(block.hint)], className="first-help")
        )
    if block.working:
        words = [html.Strong("One way. "), prose.phrase(block.working)]
        found.append(html.P(words, className="second-help"))
    return found


def challenge_card(
    controls: Controls, prose: Prose, block: Challenge, reason: Children
) -> Component:
    ids = controls.ids
    words = html.P(id=ids.part("challenge-words", question=block.id), role="status")
    start = button(
        [html.Span("Start", className="not-begun"), html.Span("Start again", className="begun")],
        id=ids.action(StartChallenge(question=block.id)),
        className="start-challenge",
    )
    check = button("Check", "check-lg", "primary", id=ids.action(CheckChallenge(question=block.id)))
    buttons = box("button-row", box("check", check, id=ids.command("hold", block.id)), start)
    solved = [icon("check-circle-fill"), html.Strong(" Solved. "), prose.phrase(block.done)]
    met = html.P("You did it. Now answer this.", className="goal-met")
    children = [
        html.P([html.Span("Challenge", className="tag"), prose.phrase(block.ask)], className="ask"),
        box("challenge-row", words, buttons, **data(readout="challenge")),
        *_help(prose, block),
        box("reason", met, reason) if block.reason else None,
        html.P(solved, className="solved-words"),
    ]
    return ChallengeCard(
        [child for child in children if child is not None],
        id=ids.part("challenge", question=block.id),
        lesson=name_of(controls.lesson),
        question=block.id,
        is_explained=not block.reason,
        inbox=ids.inbox,
    )


def challenge_parts(controls: Controls) -> list[Component]:
    """What a page with challenges needs."""
    ids, steps = controls.ids, controls.lesson.sections().steps
    positions = [
        position
        for position, (_, parts) in enumerate(steps, 1)
        if any(isinstance(part, Challenge) for part in parts)
    ]
    is_in_steps = len(positions) == len(controls.lesson.every(Challenge))
    return [
        dcc.Store(id=ids.part("challenge-steps"), data=positions if is_in_steps else None),
        show_measures.gate(wanted=False, **ids.keys),
        judge_checks.gate(**ids.keys),
        dcc.Store(id=ids.part("last-check")),
        dcc.Store(id=ids.part("watch", by="challenges")),
    ]


def _progress(block: Challenge, state: FormState, weights: WeightsOnShow | None) -> Progress:
    """What a lesson's own button set up does not count."""
    values = state.values
    if state.tried is not None or not is_on_show(block, values):
        return Progress()
    if trains(values) and not weights:  # the player has yet to catch up
        return Progress(progress(block, values.with_changes(epoch="0")).is_under_way)
    return progress(block, values, weights)


@latest_callback(
    Output(CARDS, "is_under_way"),
    Output(CARDS, "is_met"),
    Output(WORDS, "children"),
    inputs={"run": NewestRun.inputs(ANY_FORM)},
    greys_out=[],
)
def show_measures(run: NewestRun) -> tuple[list[bool], list[bool], list[str]]:
    state, weights = run.coming()
    found = [_progress(block, state, weights) for block in state.lesson.every(Challenge)]
    return (
        [each.is_under_way for each in found],
        [bool(each.evidence) for each in found],
        [each.words if each.is_under_way else NOT_SET_UP for each in found],
    )


@latest_callback(
    Output(CARDS, "verdicts"),
    inputs={"run": NewestRun.states(ANY_FORM), "noted": State(ANY_FORM.checks, "data")},
    also_on=[Input(LAST_CHECK, "data")],
    when=Input(LAST_CHECK, "data"),
    greys_out=[],
    low_priority=True,
    timeout=20,
)
def judge_checks(
    run: NewestRun, noted: Annotated[list[Check], Field(max_length=MAX_ACTIONS)] | None
) -> list[Any]:
    """If the form has got to a press first, it has `noted` the settings as they were then."""
    change, weights = run.change(), next(iter(run.on_show), None)
    state, checks = change.state(), change.checks or noted or []

    def verdicts(block: Challenge) -> list[dict[str, Any]]:
        found = []
        for check in checks:
            if check.question == block.id:
                values = state.with_changes(texts=check.texts).values
                verdict = judge(block, values, weights, check.is_experiment)
                found.append({"number": check.number, **verdict._asdict()})
        return found

    return [verdicts(block) or no_update for block in state.lesson.every(Challenge)]


in_browser(
    "isAny", Output(ANY_FORM.part("watch", by="challenges"), "data"), Input(CARDS, "is_open")
)
in_browser(
    "needsMeasures",
    # `when` would add a second callback, which Dash would hold until the form's own had answered.
    Output(show_measures.gate_id(**ANY_FORM.keys), "wanted"),
    ANY_FORM.step,
    Input(CARDS, "is_under_way"),
    State(STEPS, "data"),
    initial_call=True,
)
in_browser("lastCheck", Output(LAST_CHECK, "data"), Input(ANY_FORM.pressed, "data"))
