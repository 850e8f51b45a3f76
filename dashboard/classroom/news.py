"""What every student is told: what the class is on, how it is paced, and any vote."""

import threading
from typing import NamedTuple

from cachetools import TTLCache, cached
from sqlalchemy import select

from dashboard.classroom.access import locked
from dashboard.classroom.activities import assignment_for, at_step, step_id, steps_of
from dashboard.classroom.database import reading, writing
from dashboard.classroom.networks import counts_last
from dashboard.classroom.pace import Pacing, pacing_of
from dashboard.classroom.roster import count_joined
from dashboard.classroom.saving import row_for
from dashboard.classroom.schema import Activity, Classroom, Progress, Student
from dashboard.classroom.votes import Ballot, ballot_of, open_vote
from dashboard.messages import Json
from dashboard.settings import links

NETWORK_GAP = 3  # seconds between two pictures of a network in training, at least
NETWORKS_A_SECOND = 10  # for a whole class, at most


class News(NamedTuple):
    class_name: str
    activities: dict[str, Activity]  # by name
    kinds: dict[str, str]  # by the same. One whose last network counts is of the kind "last".
    current: Activity | None
    pacing: Pacing
    paced: float
    network_gap: float  # it grows as students join, which is not news
    ballot: Ballot | None


@cached(TTLCache(64, 5), lock=threading.Lock())
def class_news(class_id: int, _created: float, _version: str) -> News:
    """Cached, as a whole class asks for it within a second. The last two say which news it is."""
    with reading() as session:
        classroom = session.get_one(Classroom, class_id)
        activities = session.scalars(select(Activity).filter_by(class_id=class_id)).all()
        size = count_joined(session, class_id)
        vote = open_vote(session, class_id)
        ballot = ballot_of(session, vote, counts_voters=False) if vote else None
    kinds: dict[str, str] = {
        each.name: "last" if each.kind == "assignment" and counts_last(each) else each.kind
        for each in activities
    }
    return News(
        classroom.name,
        {each.name: each for each in activities},
        kinds,
        next((each for each in activities if each.id == classroom.activity_id), None),
        pacing_of(classroom),
        classroom.paced,
        max(NETWORK_GAP, size / NETWORKS_A_SECOND),
        ballot,
    )


def _turn_of(student_id: int, activity: Activity) -> int:
    """Turns are given as students ask, so that the absent leave no gaps in a trial."""
    with reading() as session:
        progress = session.get(Progress, (student_id, activity.id))
    if progress and progress.turn is not None:
        return progress.turn
    with writing() as session:
        session.scalars(locked(select(Classroom).filter_by(id=activity.class_id))).one()
        session.scalars(locked(select(Student).filter_by(id=student_id))).one()
        progress = row_for(session, Progress, student_id, activity.id)
        if progress.turn is None:
            counting = session.get_one(Activity, activity.id)
            progress.turn, counting.turns = counting.turns, counting.turns + 1
        return progress.turn


def link_for(student_id: int, activity: Activity, step: int = 0) -> str:
    """What this student opens, at the step with this id. It never has a key."""
    if activity.kind == "together":
        run = assignment_for(activity, _turn_of(student_id, activity))
        return links.write(run, keep_points=True)
    return at_step(activity.student_link, step and min(step, len(steps_of(activity))))


def for_student(news: News, student_id: int) -> Json:
    """All but the vote, as the browser takes it: see live_class/js/outbox.js."""
    current, (pace, step, is_paused) = news.current, news.pacing
    now = current and {
        "name": current.name,
        "title": current.title,
        "link": link_for(student_id, current, step_id(current, step) if pace == "follow" else 0),
        "pace": pace,
        "step": step,
        "paced": news.paced,
    }
    return {
        "class_name": news.class_name,
        "kinds": news.kinds,
        "now": now,
        "is_paused": is_paused,
    }
