"""A whole class that presses Play, and the search for the largest that a server holds."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from typing import NamedTuple

import numpy as np

from dashboard.cli.capacity.students import SPEED, Played, Student
from dashboard.cli.capacity.visitors import sleep_until

PRESSING = 3  # seconds over which a class presses Play
FULL_SPEED = 0.9 * SPEED  # epochs a second
FIRST_SIZE, REFINEMENTS = 20, 2
SHAPES = [
    ",".join(map(str, widths))
    for widths in (*product(range(3, 9), (2, 4, 6, 8)), *product((4, 6, 8), (4, 8), (2, 4)))
]


def default_link(number: int) -> str:
    return f"/playground?seed={number}"


def tensorflow_link(number: int) -> str:
    """A TensorFlow Playground link, so batches of 10. Each of 36 students has another shape."""
    shape = SHAPES[7 * number % len(SHAPES)]
    return f"/playground#dataset=spiral&networkShape={shape}&seed=0.{number}"


EXPERIMENTS = {
    "The default experiment": default_link,
    "TensorFlow Playground's links, with batches of 10": tensorflow_link,
}


class ClassSpeeds(NamedTuple):
    slowest: float  # epochs a second, leaving out one student in twenty
    median: float
    errors: int

    @property
    def holds(self) -> bool:
        return self.slowest >= FULL_SPEED and not self.errors


def play_together(students: Sequence[Student], seconds: float) -> list[Played]:
    start = time.monotonic()

    def play(number: int) -> Played:
        sleep_until(start + PRESSING * number / len(students))
        return students[number].play(seconds)

    with ThreadPoolExecutor(len(students)) as pool:
        return list(pool.map(play, range(len(students))))


def try_class(
    site: str,
    links: Sequence[str],
    seconds: float,
    when_ready: Callable[[Sequence[Student]], None] | None = None,
) -> ClassSpeeds:
    students = [Student(site) for _ in links]
    try:
        wiring = students[0].find_wiring()
        with ThreadPoolExecutor(16) as pool:
            list(pool.map(lambda student, link: student.get_ready(link, wiring), students, links))
        if when_ready:
            when_ready(students)
        speeds = [played.speed for played in play_together(students, seconds)]
    finally:
        for student in students:
            student.connection.close()
    slowest, median = np.percentile(speeds, [5, 50]).tolist()
    return ClassSpeeds(slowest, median, sum(student.errors for student in students))


def largest_class(holds: Callable[[int], bool], most: int) -> int:
    """Double the class until it is too large, up to `most` students, and then close in."""
    held, size = 0, min(FIRST_SIZE, most)
    while holds(size):
        if size == most:
            return most
        held, size = size, min(2 * size, most)
    for _ in range(REFINEMENTS):
        if (middle := (held + size) // 2) > held:
            held, size = (middle, size) if holds(middle) else (held, middle)
    return held
