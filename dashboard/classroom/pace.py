"""Holding a class on a step, or pausing it."""

import time
from typing import NamedTuple

from dashboard.classroom.classes import HOUR
from dashboard.classroom.schema import Classroom, Pace

LASTS = 2 * HOUR  # so that a pause or a vote that was left on does not block that night's homework


class Pacing(NamedTuple):
    pace: Pace = "free"
    step: int = 0
    is_paused: bool = False


def is_recent(changed: float) -> bool:
    return time.time() < changed + LASTS


def pacing_of(classroom: Classroom) -> Pacing:
    if not is_recent(classroom.paced):
        return Pacing()
    step = 0 if classroom.pace == "free" else classroom.step
    return Pacing(classroom.pace, step, classroom.is_paused)


def change_pacing(classroom: Classroom, **changes: object) -> None:
    """What is not named stays as the class has it now."""
    pacing = pacing_of(classroom)._asdict() | changes
    for name, value in pacing.items():
        setattr(classroom, name, value)
    classroom.paced = time.time()
    classroom.revision += 1


def news_version(revision: int, paced: float) -> str:
    """It changes whenever students need to be told something."""
    return f"{revision} {is_recent(paced)}"
