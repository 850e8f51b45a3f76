"""A vote, as students, the teacher and the projector show it."""

from dash import html
from dash.development.base_component import Component

from dashboard.classroom.votes import Ballot, Bar
from dashboard.course.components import ChoiceAnswer, NumberAnswer, WrittenAnswer
from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import MAX_TYPED, MAX_WRITTEN
from dashboard.live_class.components import VoteState
from dashboard.ui.components import Children
from dashboard.ui.markup import aria, box, data, hint

ROUNDS = ("First vote", "Second vote")
AGAIN = "Talk it over with someone near you. Then vote again."


def question_of(ballot: Ballot) -> Component:
    return html.P(
        Prose.for_users_text(ballot.symbols).phrase(ballot.ask), className="vote-question"
    )


def choices_of(ballot: Ballot) -> Component:
    prose = Prose.for_users_text(ballot.symbols)
    return html.Ul([html.Li(prose.phrase(say)) for say in ballot.choices], className="vote-choices")


def turnout(ballot: Ballot, joined: int) -> Component:
    again = " again" if ballot.round > 1 else ""
    count = html.Strong(str(ballot.voters[-1]), **data(readout="voted"))
    return html.P([count, f" of {joined} have voted{again}."], className="vote-turnout")


def count_bar(count: int, total: int) -> Component:
    bar = html.Progress(value=str(count), max=str(max(total, 1)), **aria(hidden="true"))
    return box("vote-bar", bar, html.Span(str(count)))


def _row(bar: Bar, ballot: Ballot, prose: Prose) -> Component:
    """A wrong answer's cause is told if anyone gave that answer."""
    verdict = {True: "✓ ", False: "✗ ", None: ""}[bar.is_right]
    is_told = bar.why and (bar.is_right or any(bar.counts))
    why = html.Div(prose.phrase(bar.why), className="vote-why") if is_told else None
    label = html.Th([verdict, prose.phrase(bar.label), why], scope="row")
    kind = {True: "right", False: "wrong", None: ""}[bar.is_right]
    cells = [html.Td(each) for each in map(count_bar, bar.counts, ballot.voters)]
    return html.Tr([label, *cells], className=kind)


def bars_of(ballot: Ballot) -> Component:
    prose = Prose.for_users_text(ballot.symbols)
    names = ROUNDS if ballot.round > 1 else ("Votes",)
    head = html.Tr([html.Td(), *(html.Th(name, scope="col") for name in names)])
    rows = [_row(bar, ballot, prose) for bar in ballot.bars]
    return html.Table([html.Thead(head), html.Tbody(rows)], className="vote-bars")


def _answer_box(ballot: Ballot) -> Component:
    asked = {"lesson": ballot.lesson, "question": ballot.round}
    if ballot.choices:
        prose = Prose.for_users_text(ballot.symbols)
        labels = [html.Span(prose.phrase(say, "say"), className="answer") for say in ballot.choices]
        return ChoiceAnswer(labels, **asked)
    if ballot.kind == "number":
        return NumberAnswer(
            **asked, label="Your answer", most=MAX_TYPED, unit=ballot.unit, verb="Send"
        )
    return WrittenAnswer(**asked, label="Your answer", most=MAX_WRITTEN)


def student_vote(ballot: Ballot) -> Children:
    if ballot.shown != "nothing":
        return [question_of(ballot), bars_of(ballot)]
    ask = html.Legend(Prose.for_users_text(ballot.symbols).phrase(ballot.ask))
    return [
        html.P(AGAIN, className="vote-again") if ballot.round > 1 else None,
        html.Fieldset([ask, _answer_box(ballot)], className="quiz vote"),
        VoteState(lesson=ballot.lesson, question=ballot.round),
        hint("You can change your answer until the votes are shown. They are not marked."),
    ]
