"""A student's list of what is set, what is due and what has come back."""

import time

from dash import dcc, get_relative_path, html
from dash.development.base_component import Component

from dashboard.classroom.marks import Marks, Paper
from dashboard.classroom.own_work import OwnActivity, OwnWork
from dashboard.classroom.texts import time_in_words
from dashboard.course.prose import Prose
from dashboard.formats import figure
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.marking.lesson_ranking import Outcome
from dashboard.settings.assignment import parts_in_words
from dashboard.trials.text import score_words
from dashboard.ui.components import Children
from dashboard.ui.markup import box, data, hint

NOTHING_YET = "You are in. Your teacher has not set anything yet. It will appear here by itself."
CLOSED = "This has been marked. What you change now does not count, unless your teacher reopens it."


def _question(block: Asked, outcome: Outcome, prose: Prose) -> Component:
    verdict = {True: "✓ Right. ", False: "✗ Not right. ", None: ""}[outcome.last_right]
    if outcome.last_right and not outcome.first_right:
        verdict = "✓ Right, after another try. "
    points = (
        f"{figure(outcome.points)} of {figure(block.points)}" if outcome.points is not None else ""
    )
    answer = "" if isinstance(block, Challenge) else outcome.last
    return html.Li(
        [
            html.P(prose.phrase(block.ask)),
            html.P(answer or (None if outcome.last else "No answer"), className="own-answer"),
            hint(html.Strong(verdict), points if block.points else None),
        ]
    )


def _result(paper: Paper) -> Children:
    """Never its rank, or the flags that name other students."""
    row = paper.row
    if row["error"]:
        return None
    goal = {True: "It met the goal. ", False: "It did not meet the goal. ", None: ""}
    name = "test_loss" if row["test_accuracy"] is None else "test_accuracy"
    score = f"Its {name.replace('_', ' ')} is {score_words(row[name], name)}."
    locks = parts_in_words(row["locks_changed"])
    locked = f" These were locked, and you changed them: {locks}." if locks else ""
    return html.P(f"Your network at epoch {row['epoch']:,}. {goal[row['goal_met']]}{score}{locked}")


def _comment(text: str) -> Children:
    words = [html.Strong("Your teacher says: "), html.Bdi(text)]
    return html.P(words, className="own-comment") if text else None


def _returned(marks: Marks) -> list[Children]:
    (paper,) = marks.papers
    points = paper.grade.points
    mark = "No mark" if points is None else f"{figure(points)} of {figure(marks.full)} points"
    detail: Children = None
    if not marks.lesson:
        detail = _result(paper)
    elif paper.outcomes:
        pairs = zip(marks.lesson.every(Asked), paper.outcomes, strict=True)
        questions = [_question(*pair, Prose(marks.lesson)) for pair in pairs]
        detail = html.Details([html.Summary("See each question"), html.Ol(questions)])
    return [
        html.P(mark, className="own-mark", **data(readout="mark")),
        _comment(paper.comment),
        detail,
        hint(CLOSED),
    ]


def _due(activity: OwnActivity, zone: str) -> Children:
    if not activity.due or activity.returned:
        return None
    when = time_in_words(activity.due, zone)
    if activity.due < time.time() and not activity.is_finished:
        return html.P(f"It was due on {when}. You can still do it.", className="overdue")
    return html.P(f"Due on {when}.")


def _activity(activity: OwnActivity, zone: str) -> Component:
    is_next = activity.is_current and not activity.returned
    is_open = activity.is_begun and not (activity.is_finished or activity.returned)
    opener = dcc.Link(
        "Go on" if is_open else "Open",
        get_relative_path(activity.link),
        className=f"btn btn-{'primary' if is_next else 'secondary'}",
    )
    head = box("own-head", html.H2(html.Bdi(activity.title)), opener)
    so_far = [hint(activity.progress), _comment(activity.comment)]
    state = _returned(activity.returned) if activity.returned else so_far
    return html.Section([head, _due(activity, zone), *state], className="panel own-activity")


def work_list(own: OwnWork, zone: str) -> list[Children]:
    head = html.H1([html.Bdi(own.class_name)]), hint("You are here as ", html.Bdi(own.student_name))
    listed = [_activity(activity, zone) for activity in own.activities]
    return [html.Header(list(head)), *(listed or [html.P(NOTHING_YET, className="panel")])]
