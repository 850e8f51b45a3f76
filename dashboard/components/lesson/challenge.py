"""A lesson's challenges, which are checked as the student works."""

from typing import Any

from dash import ALL, Input, Output, State, dcc, html
from dash.development.base_component import Component

from dashboard.components.custom import in_browser
from dashboard.components.forms.controls import Controls
from dashboard.components.forms.form_ids import ANY_FORM
from dashboard.components.latest_callback import latest_callback
from dashboard.components.lesson.prose import Prose
from dashboard.components.lesson.questions import WORK_KEY
from dashboard.components.markup import box, button, data, icon
from dashboard.components.masthead import WORK
from dashboard.coursework.challenges import Progress, progress
from dashboard.coursework.facts import trains
from dashboard.lessons.blocks import Challenge
from dashboard.playback.inspection import WeightsOnShow
from dashboard.settings import links
from dashboard.updates.form_changes import FormState

CARDS, WORDS = (ANY_FORM.part(name, question=ALL) for name in ("challenge", "challenge-words"))
CHECKED = ANY_FORM.part("challenges")
NOT_SET_UP = "Press Start to set the page up for this."


def challenge_card(controls: Controls, prose: Prose, block: Challenge) -> Component:
    ids = controls.ids
    start = button("Start", "flag", id=ids.action(f"challenge:{block.id}"))
    words = html.P(id=ids.part("challenge-words", question=block.id), role="status")
    solved = html.P(
        [icon("check-circle-fill"), html.Strong(" Solved. "), prose.phrase(block.done)],
        className="solved-words",
    )
    hint = html.Details([html.Summary("Show a hint"), prose.phrase(block.hint)], className="late")
    return box(
        "challenge",
        html.P([html.Span("Challenge", className="tag"), prose.phrase(block.ask)], className="ask"),
        box("challenge-row", words, start, **data(readout="challenge")),
        solved,
        hint if block.hint else None,
        id=ids.part("challenge", question=block.id),
    )


def challenge_parts(controls: Controls) -> list[Component]:
    """What a page with challenges needs."""
    ids = controls.ids
    return [
        check_challenges.gate(**ids.keys),
        dcc.Store(id=ids.part("challenges")),
        dcc.Store(id=ids.part("watch", by="challenges")),
    ]


def _progress(block: Challenge, state: FormState, weights: WeightsOnShow | None) -> Progress:
    """What a lesson's own button has set up is not the student's work."""
    values = state.values
    step = dict(links.pairs_of(f"?{block.set}")).get("step")
    if state.tried is not None or step not in {None, values.texts.get("step")}:
        return Progress()
    if trains(values) and not weights:
        return progress(block, values.with_changes(epoch="0"))._replace(words="", evidence="")
    return progress(block, values, weights)


@latest_callback(
    Output(CHECKED, "data"),
    Output(WORDS, "children"),
    Input(ANY_FORM.state, "data"),
    Input(ANY_FORM.control(ALL, "select"), "weights"),  # of the player, if there is one
    dims=[],
)
def check_challenges(
    state: FormState, on_show: list[WeightsOnShow | None]
) -> tuple[Any, list[str]]:
    weights = next(iter(on_show), None)
    found = {it.id: _progress(it, state, weights) for it in state.lesson.every(Challenge)}
    words = [it.words if it.is_under_way else NOT_SET_UP for it in found.values()]
    return {number: it._asdict() for number, it in found.items()}, words


in_browser(
    "showChallenges",
    Output(CARDS, "className"),
    Output(ANY_FORM.part("watch", by="challenges"), "data"),
    Input(CHECKED, "data"),
    Input(WORK, "data"),
    State(WORK_KEY, "data"),
)
