"""The Ask tab: put a question to the class, show the votes, and have them vote again."""

import dash_bootstrap_components as dbc
from dash import Output, html
from dash.development.base_component import Component

from dashboard.classroom.access import Secret, teaching
from dashboard.classroom.activities import lesson_of
from dashboard.classroom.commands.asking import AskFromLesson, AskNew, CloseVote, MoveVote
from dashboard.classroom.roster import count_joined
from dashboard.classroom.schema import Activity
from dashboard.classroom.votes import MAX_ASK, MAX_CHOICES, Ballot, ballot_of, open_vote
from dashboard.course.prose import Prose
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.live_class.teacher import command_button, command_form
from dashboard.live_class.vote_views import bars_of, choices_of, question_of, turnout
from dashboard.pages.class_.wiring import (
    ACTIVITY,
    SETTINGS,
    WORK,
    Chosen,
    chosen_activity,
    class_callback,
)
from dashboard.ui.components import Children
from dashboard.ui.latest_callback import Outputs
from dashboard.ui.markup import box, card, field, hint, menu_options

NAME = "Ask"
PANEL, VOTE, PEEK, PEEK_BOX, CHOOSING, QUESTIONS = (
    f"ask-{part}" for part in ("panel", "vote", "peek", "peek-box", "choosing", "questions")
)


def _new_question() -> Component:
    rights = {"0": "None"} | {
        str(number): f"Choice {number}" for number in range(1, MAX_CHOICES + 1)
    }
    form = command_form(
        AskNew(),
        "Ask the class",
        field("Question", dbc.Input(name="ask", maxlength=MAX_ASK, autocomplete="off")),
        field("Choices, one on each line", dbc.Textarea(name="choices", rows=4)),
        hint("With no choices, students type their answers."),
        field("Right answer", dbc.Select(menu_options(rights), "0", name="right")),
    )
    return card("control-list", "A new question", form)


def layout() -> list[Children]:
    peek = html.Details(
        [html.Summary("Look at the votes and the answer yourself"), html.Div(id=PEEK)], id=PEEK_BOX
    )
    from_lesson = card("control-list", "From this activity", html.Div(id=QUESTIONS))
    return [
        show_vote.gate(),
        list_questions.gate(),
        box(
            "panel control-list class-vote",
            html.Div(id=VOTE, className="control-list"),
            peek,
            id=PANEL,
            hidden=True,
        ),
        box("columns", from_lesson, _new_question(), id=CHOOSING),
    ]


def _vote_buttons(ballot: Ballot) -> Component:
    """The likeliest next step comes first."""
    id, round = ballot.id, ballot.round
    steps = {
        "Show the votes": ballot.shown == "nothing"
        and MoveVote(vote=id, round=round, shown="bars"),
        "Discuss and vote again": round == 1
        and ballot.shown != "answer"
        and MoveVote(vote=id, round=2, shown="nothing"),
        "Show the answer": ballot.has_answer
        and ballot.shown != "answer"
        and MoveVote(vote=id, round=round, shown="answer"),
        "Close the vote": CloseVote(vote=id),
    }
    offered = [(label, command) for label, command in steps.items() if command]
    buttons = [
        command_button(label, command, color="secondary" if at else "primary", autoFocus=not at)
        for at, (label, command) in enumerate(offered)
    ]
    return box("button-row", *buttons)


@class_callback(
    output={
        "has_no_vote": Output(PANEL, "hidden"),
        "is_voting": Output(CHOOSING, "hidden"),
        "vote": Output(VOTE, "children"),
        "peek": Output(PEEK, "children"),
        "has_no_peek": Output(PEEK_BOX, "hidden"),
    },
    also_on=[WORK],
    tab=NAME,
)
def show_vote(secret: Secret) -> Outputs:
    with teaching(secret) as teacher:
        session = teacher.session
        if not (vote := open_vote(session, teacher.classroom.id)):
            return {"has_no_vote": True, "is_voting": False, "vote": None, "peek": None}
        ballot, whole = ballot_of(session, vote), ballot_of(session, vote, "answer")
        joined = count_joined(session, teacher.classroom.id)
    body = choices_of(ballot) if ballot.shown == "nothing" else bars_of(ballot)
    return {
        "has_no_vote": False,
        "is_voting": True,
        "vote": [_vote_buttons(ballot), question_of(ballot), body, turnout(ballot, joined)],
        "peek": bars_of(whole),
        "has_no_peek": ballot.shown == "answer",
    }


def _questions(activity: Activity | None) -> Component:
    lesson = lesson_of(activity) if activity else None
    if not (activity and lesson and lesson.every(Asked)):
        return hint("Set a lesson or a worksheet, and its questions are listed here.")
    prose = Prose(lesson)
    items = [
        html.Li(
            [
                prose.phrase(block.ask),
                command_button("Ask", AskFromLesson(activity=activity.id, question=block.id)),
            ]
        )
        for block in lesson.every(Asked)
        if not isinstance(block, Challenge)
    ]
    return html.Ul(items, className="ask-list")


@class_callback(
    output={"questions": Output(QUESTIONS, "children")},
    inputs={"chosen": ACTIVITY},
    also_on=[SETTINGS],
    tab=NAME,
)
def list_questions(secret: Secret, chosen: Chosen) -> Outputs:
    with teaching(secret) as teacher:
        activity = chosen_activity(teacher, chosen)
    return {"questions": _questions(activity)}
