"""What the projector is to show. No name, mark or key gets past this module."""

from collections import Counter
from typing import NamedTuple

from dashboard.caching import digest
from dashboard.classroom.access import Teacher, teaching
from dashboard.classroom.activities import form_and_lesson
from dashboard.classroom.answers import given_by, load_answers
from dashboard.classroom.commands.running import Project, View
from dashboard.classroom.pace import Pacing, pacing_of
from dashboard.classroom.room import grid_of, load_room
from dashboard.classroom.roster import count_joined
from dashboard.classroom.schema import Activity
from dashboard.classroom.together import Results, load_marks, results_of
from dashboard.classroom.votes import Ballot, ballot_of, open_vote
from dashboard.classroom.wall import boundary_of, load_networks, to_play_on
from dashboard.dense.walls import Boundary
from dashboard.lesson_format.blocks import Asked
from dashboard.lesson_format.rendering import plain_text
from dashboard.marking.lesson_marks import answer_in_words
from dashboard.settings.setting import Values


class StepCount(NamedTuple):
    label: str
    title: str
    students: int


class Progress(NamedTuple):
    steps: list[StepCount]
    counted: str  # what the counts are of


class Wall(NamedTuple):
    activity: int
    boundaries: dict[int, Boundary]  # by student, in an order that says nothing of who they are


class OneNetwork(NamedTuple):
    activity: int
    boundary: Boundary
    run: Values | None  # if it can be played on


class OneAnswer(NamedTuple):
    ask: str
    text: str


Content = Ballot | Progress | Wall | OneNetwork | OneAnswer | Results | None  # None for the code


class Projection(NamedTuple):
    view: View
    choice: str  # it differs from one view to the next
    title: str
    code: str
    joined: int
    pacing: Pacing
    content: Content


def _progress(teacher: Teacher, activity: Activity) -> Progress:
    """Where students are, or how far they have got. It never says how many were right."""
    columns, rows = grid_of(load_room(teacher, activity))
    cells = [(at, cell) for row in rows for at, cell in enumerate(row.cells)]
    if any(column.positions for column in columns):
        counts, counted = Counter(at for at, cell in cells if cell.is_here), "Students at each step"
        kept = [at for at, column in enumerate(columns) if column.positions]
    elif activity.kind == "lesson":
        counts = Counter(at for at, cell in cells if "none" not in cell.states)
        counted, kept = "Students who have answered", list(range(len(columns)))
    else:
        counts, counted, kept = (
            Counter(at for at, cell in cells if cell.is_seen),
            "Students",
            [0, 1],
        )
        columns = [
            columns[0]._replace(title="Have opened it"),
            columns[1]._replace(title="Have trained"),
        ]
    labels = [columns[at].label if activity.kind == "lesson" else "" for at in kept]
    return Progress(
        [
            StepCount(label, columns[at].title, counts[at])
            for label, at in zip(labels, kept, strict=True)
        ],
        counted,
    )


def _wall(teacher: Teacher, activity: Activity) -> Wall:
    on_show = sorted(
        load_networks(teacher.session, activity), key=lambda each: digest(each.student_id)
    )
    drawn = {each.student_id: boundary_of(activity, each.network) for each in on_show}
    return Wall(activity.id, {id: boundary for id, boundary in drawn.items() if boundary})


def _network(teacher: Teacher, activity: Activity, student: int) -> OneNetwork | None:
    for each in load_networks(teacher.session, activity, student):
        if boundary := boundary_of(activity, each.network):
            return OneNetwork(activity.id, boundary, to_play_on(activity, each.network))
    return None


def _answer(teacher: Teacher, activity: Activity, student: int, question: int) -> OneAnswer | None:
    saved = load_answers(teacher.session, activity.class_id, activity.name, student)[student]
    for block in form_and_lesson(activity)[1].every(Asked) if saved else ():
        if block.id == question and (given := given_by(block, saved[question])):
            return OneAnswer(plain_text(block.ask), answer_in_words(block, given.last))
    return None


def _content(teacher: Teacher, chosen: Project, activity: Activity | None) -> Content:
    if chosen.view == "vote":
        vote = open_vote(teacher.session, teacher.classroom.id)
        return ballot_of(teacher.session, vote) if vote else None
    if not activity:
        return None
    match chosen.view:
        case "progress":
            return _progress(teacher, activity)
        case "wall":
            return _wall(teacher, activity)
        case "network":
            return _network(teacher, activity, chosen.student or 0)
        case "answer":
            return _answer(teacher, activity, chosen.student or 0, chosen.question or 0)
        case "together" if activity.kind == "together":
            return results_of(activity, load_marks(teacher.session, activity))
    return None


def load_projection(secret: str) -> Projection:
    """Whatever can no longer be shown gives way to the code."""
    with teaching(secret) as teacher:
        classroom = teacher.classroom
        chosen = Project.model_validate(classroom.projector)
        id = chosen.activity or classroom.activity_id
        activity = teacher.session.get(Activity, id) if id else None
        content = _content(teacher, chosen, activity)
        joined = count_joined(teacher.session, classroom.id)
    if content is None:
        chosen = Project()
    title = activity.title if activity and chosen.view not in {"code", "vote"} else classroom.name
    pacing = pacing_of(classroom)
    return Projection(chosen.view, chosen.as_json(), title, classroom.code, joined, pacing, content)
