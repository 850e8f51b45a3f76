"""A teacher's poll: which parts of the class have changed, so that only those are drawn again."""

import time
from typing import NamedTuple

from sqlalchemy import func, select

from dashboard.classroom.access import teaching
from dashboard.classroom.classes import note_teacher
from dashboard.classroom.news import NETWORK_GAP
from dashboard.classroom.pace import news_version
from dashboard.classroom.schema import Student

CLOCK = 20  # seconds, after which work is drawn again anyway: being stuck depends on the time
LARGE_CLASS = 60  # students


class Versions(NamedTuple):
    settings: str  # of the class itself, its activities, its pace and the projector
    work: str
    networks: str


def versions_of(secret: str) -> Versions:
    """Deleting a student changes the class's revision, so the sums never repeat."""
    with teaching(secret) as teacher:
        session, classroom = teacher.session, teacher.classroom
        sums = select(func.sum(Student.revision), func.sum(Student.network_revision), func.count())
        work, networks, size = session.execute(sums.where(Student.class_id == classroom.id)).one()
    note_teacher(classroom)
    settings = news_version(classroom.revision, classroom.paced)
    clock = int(time.time() / CLOCK)
    if size > LARGE_CLASS:  # its wall is costly to draw, and something on it is always changing
        networks = int(time.time() / NETWORK_GAP)
    return Versions(settings, f"{settings} {work} {clock}", f"{settings} {networks}")
