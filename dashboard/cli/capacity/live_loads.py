"""Three loads on a live class: a lecture hall, a class that trains, and a whole term's marks."""

import math
import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

import numpy as np

from dashboard.catalog import syllabus
from dashboard.classroom.commands.asking import AskFromLesson
from dashboard.classroom.commands.running import Project, SetPace
from dashboard.cli.capacity.classes import ClassSpeeds, try_class
from dashboard.cli.capacity.members import (
    MOST_ANSWERS,
    POLL_GAP,
    TEACHER_GAP,
    TRAINING_GAP,
    Member,
    Teacher,
    own_class,
    ticking,
)
from dashboard.cli.capacity.students import Student
from dashboard.cli.capacity.visitors import sleep_until
from dashboard.dense.inspection import trained_weights
from dashboard.lesson_format.blocks import Guess, Number, Question, Step
from dashboard.messages import Json
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND

STAGE = 8  # seconds in which a hall joins, or answers, or votes
PATIENCE = 20  # seconds, for the last of them
RESULT_GAP = 60  # seconds, as in live_class/js/networks.js
ACTIVITIES = 20


class Hall(NamedTuple):
    answer_to_grid: float  # seconds, for 95%
    pace_to_student: float
    votes: int
    errors: int


def _at_95(delays: Sequence[float]) -> float:
    return float(np.percentile(delays, 95, method="higher"))


def _wait_for(happened: Callable[[], bool]) -> None:
    end = time.monotonic() + PATIENCE
    while not happened() and time.monotonic() < end:
        time.sleep(0.05)


def _spread(jobs: Sequence[Callable[[], object]], seconds: float) -> None:
    """Each at a random moment of those seconds."""
    start = time.monotonic()

    def run(job: Callable[[], object]) -> None:
        sleep_until(start + random.uniform(0, seconds))
        job()

    with ThreadPoolExecutor(len(jobs) if seconds else 8) as pool:
        list(pool.map(run, jobs))


def joined(teacher: Teacher, size: int, seconds: float = 0) -> list[Member]:
    members, code = [Member(teacher.site, teacher.wiring) for _ in range(size)], teacher.code
    _spread(
        [partial(each.join, code, f"Student {n + 1:02}") for n, each in enumerate(members)], seconds
    )
    return members


class _Listener:
    """A student in the hall, who notes when each step of the teacher's reaches them."""

    def __init__(self, member: Member, place: str) -> None:
        self.member, self.place = member, place
        self.heard: dict[int, float] = {}
        self.turn = threading.Lock()  # a page has one poll in flight at a time

    def tick(self) -> None:
        with self.turn:
            self.member.poll()
            if (step := self.member.news["now"]["step"]) and step not in self.heard:
                self.heard[step] = time.monotonic()
                self.member.poll(place={"name": self.place, "step": step})

    def send(self, lesson: str, question: int, answer: str) -> None:
        with self.turn:
            self.member.poll(answers=[self.member.entry(lesson, question, answer)])


def lecture_hall(site: str, key: str, size: int) -> Hall:
    """They join, follow three steps, answer and vote, with the grid and the projector open."""
    lesson = next(each for each in syllabus() if len(each.every(Step)) > 3)
    asked = next(block for block in lesson.every(Question) if not isinstance(block, Guess))
    right = str(next(n for n, answer in enumerate(asked.answers, 1) if answer.right))
    paced, answered, on_grid = dict[int, float](), dict[int, float](), dict[int, float]()
    with own_class(site, key) as teacher, ExitStack() as running:
        activity = teacher.set_work(lesson.path)
        grid, projector = teacher.window(), teacher.window()

        def watch() -> None:
            for id in grid.watch_room():
                on_grid.setdefault(id, time.monotonic())

        running.enter_context(ticking(grid, TEACHER_GAP, watch))
        running.enter_context(ticking(projector, TEACHER_GAP, projector.watch_projector))
        listeners = [_Listener(member, lesson.path) for member in joined(teacher, size, STAGE)]
        for each in listeners:
            running.enter_context(ticking(each.member, POLL_GAP, each.tick))
        for step in (1, 2, 3):
            paced[step] = time.monotonic()
            teacher.do(SetPace(activity=activity, pace="follow", step=step))
            _wait_for(lambda: all(len(each.heard) == len(paced) for each in listeners))

        def answer(listener: _Listener) -> None:
            answered[listener.member.id] = time.monotonic()
            listener.send(lesson.path, asked.id, right)

        _spread([partial(answer, each) for each in listeners], STAGE)
        _wait_for(lambda: len(on_grid) == size)
        teacher.do(AskFromLesson(activity=activity, question=asked.id))
        _wait_for(lambda: all(each.member.vote for each in listeners))
        _spread([partial(each.send, each.member.vote, 1, right) for each in listeners], STAGE / 2)
        votes = teacher.votes()
    visitors = [teacher, grid, projector, *(each.member for each in listeners)]
    return Hall(
        _at_95([on_grid.get(id, math.inf) - sent for id, sent in answered.items()]),
        _at_95([each.heard.get(n, math.inf) - paced[n] for each in listeners for n in paced]),
        votes,
        sum(visitor.errors for visitor in visitors),
    )


def _send_networks(member: Member, student: Student) -> Callable[[], None]:
    """A tick of a student who is training: some of them carry the network."""
    member.poll(place={"name": member.news["now"]["name"], "step": 0})
    gaps = {"picture": member.network_gap, "result": RESULT_GAP}
    due = {name: time.monotonic() + random.uniform(0, gap) for name, gap in gaps.items()}

    def tick() -> None:
        if (now := time.monotonic()) < due["picture"]:
            member.poll()
            return
        is_result = now > due["result"]
        due["picture"] = now + member.network_gap - TRAINING_GAP / 2
        due["result"] = now + RESULT_GAP if is_result else due["result"]
        state = {name: student.resume[name] for name in ("epoch", "parameters")}
        weights = {"link": student.link, **state, "exact": False}
        network = {"place": member.news["now"]["name"], "weights": weights, "is_result": is_result}
        member.poll(networks=[network])

    return tick


def try_live_class(site: str, key: str, addresses: Sequence[str], seconds: float) -> ClassSpeeds:
    """As `try_class`, but it is an assignment: the teacher has the grid, and projects the wall."""
    with own_class(site, key) as teacher, ExitStack() as running:
        teacher.do(Project(view="wall", activity=teacher.set_work(PLAYGROUND.path)))
        members, grid, wall = joined(teacher, len(addresses)), teacher.window(), teacher.window()

        def begin(students: Sequence[Student]) -> None:
            running.enter_context(ticking(grid, TEACHER_GAP, grid.watch_room))
            running.enter_context(ticking(wall, TEACHER_GAP, wall.watch_projector))
            for member, student in zip(members, students, strict=True):
                running.enter_context(
                    ticking(member, TRAINING_GAP, _send_networks(member, student))
                )

        speeds = try_class(site, addresses, seconds, begin)
    errors = sum(visitor.errors for visitor in (grid, wall, *members))
    return speeds._replace(errors=speeds.errors + errors)


def _term_of_work(member: Member, assignments: Sequence[str]) -> None:
    """One or two tries at every question of the course, and a network for each assignment."""
    entries: list[Json] = []
    for lesson in syllabus()[: ACTIVITIES - len(assignments)]:
        for block in (*lesson.every(Question), *lesson.every(Number)):
            tries = (str(random.randint(1, 2)) for _ in range(random.randint(1, 2)))
            entries += [member.entry(lesson.path, block.id, text) for text in tries]
    with closing(member.connection):
        for first in range(0, len(entries), MOST_ANSWERS):
            member.poll(answers=entries[first : first + MOST_ANSWERS])
        weights = trained_weights(links.read(PLAYGROUND, f"?hidden=2&epoch=1&seed={member.id}"))
        for name in assignments:
            member.poll(
                networks=[{"place": name, "weights": weights.model_dump(), "is_result": True}]
            )


def term_view(site: str, key: str, size: int) -> float:
    """The seconds that the Term tab takes, once all the work has been checked."""
    lessons = [lesson.path for lesson in syllabus()][: ACTIVITIES - 1]
    titles = [f"Week{number}" for number in range(ACTIVITIES - len(lessons))]
    with own_class(site, key) as teacher:
        members = joined(teacher, size)
        for link in [*lessons, *(f"/playground?title={title}" for title in titles)]:
            teacher.set_work(link)
        names = [f"/playground {title}" for title in titles]
        _spread([partial(_term_of_work, member, names) for member in members], 0)
        while True:
            began = time.monotonic()
            table = teacher.look("term_tab-show_term")["term-table"]["html"]
            if 'role="status"' not in table:  # or else some work is still being checked
                return time.monotonic() - began
            time.sleep(1)
