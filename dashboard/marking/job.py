"""Marking a list as /mark does: a slice of work a request, with the progress in the browser."""

import hashlib
import time
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field

from dashboard.marking.lesson_marks import Rechecked, mark_answers
from dashboard.marking.lesson_rules import form_to_mark, lesson_that_was_set
from dashboard.marking.marks import Mark, Progress, assignment_of, mark_slice
from dashboard.marking.ranking import Marked
from dashboard.marking.submissions.entries import Entry
from dashboard.marking.submissions.list_cells import MAX_ENTRIES
from dashboard.messages import Message
from dashboard.playback.budget import SLICE
from dashboard.settings.links import Link

RANK_EVERY = 1.5  # seconds, for each 50 links: a ranking's request carries the whole list

Key = Annotated[str, Field(max_length=64)]
Place = Annotated[int, Field(ge=0, le=MAX_ENTRIES)]


class Batch(Message):
    """What there is to mark. Its `key` depends on the assignment and the links, not the names."""

    key: Key = ""
    assignment: Link = ""
    is_lesson: bool = False  # whether the links hold answers, and not playground results
    size: Place = 0
    started: Key = ""  # another each time that Mark is pressed

    @classmethod
    def of(cls, assignment: str, entries: Sequence[Entry]) -> Self:
        lesson = lesson_that_was_set(assignment, entries)
        marked = repr([assignment, *((entry.link, entry.problem) for entry in entries)])
        key = hashlib.sha256(marked.encode()).hexdigest()[:16]
        return cls(
            key=key, assignment=lesson or assignment, is_lesson=bool(lesson), size=len(entries)
        )


class PlacedEntry(Entry):
    """The browser picks out the entries to mark next. These two say which they are."""

    key: Key
    place: Place


class Job(Message):
    """How far a batch has been marked."""

    key: Key = ""
    started: Key = ""
    done: Place = 0
    running: bool = False
    progress: Progress | Rechecked | None = None  # of the link in hand
    ranked_at: float = 0

    @property
    def stage(self) -> str:
        """A ranking is up to date if it was made at the same stage."""
        return f"{self.key} {self.done} {self.running}"

    def is_for(self, batch: Batch) -> bool:
        return bool(self.key) and self.key == batch.key


Entries = Annotated[list[PlacedEntry], Field(max_length=MAX_ENTRIES)]
Marks = Annotated[list[Mark], Field(max_length=MAX_ENTRIES)]


def placed(batch: Batch, entries: Sequence[Entry]) -> list[PlacedEntry]:
    return [PlacedEntry(**dict(entry), key=batch.key, place=n) for n, entry in enumerate(entries)]


def job_for(batch: Batch, job: Job) -> Job:
    """Mark starts a job or carries it on. Pressing it again changes nothing."""
    if batch.started and batch.started != job.started:
        job = job if job.key == batch.key else Job(key=batch.key)
        return job.with_changes(started=batch.started, running=job.done < batch.size)
    return job if job.key == batch.key else job.with_changes(running=False)


def _mark_slice(
    batch: Batch, entry: Entry, so_far: Progress | Rechecked | None
) -> Mark | Progress | Rechecked:
    if entry.problem:
        return Mark(error=entry.problem)
    if batch.is_lesson:
        form, lesson = form_to_mark(batch.assignment)
        return mark_answers(
            entry.link, form, lesson, so_far if isinstance(so_far, Rechecked) else None
        )
    replayed = so_far if isinstance(so_far, Progress) else None
    return mark_slice(entry.link, assignment_of(batch.assignment), replayed)


def mark_entries(batch: Batch, job: Job, entries: Sequence[PlacedEntry]) -> tuple[Job, list[Mark]]:
    """One request's work on the next few entries, and the marks of any that it finished."""
    waiting, marks = {entry.place: entry for entry in entries if entry.key == job.key}, []
    deadline = time.thread_time() + SLICE / 1e6
    while job.running and job.done in waiting and time.thread_time() < deadline:
        found = _mark_slice(batch, waiting[job.done], job.progress)
        if isinstance(found, Mark):
            marks.append(found)
            job = job.with_changes(
                done=job.done + 1, progress=None, running=job.done + 1 < batch.size
            )
        else:
            job = job.with_changes(progress=found)
    return job, marks


def is_ranking_due(batch: Batch, job: Job, asked: str) -> bool:
    gap = RANK_EVERY * max(1, batch.size / 50)
    return job.stage != asked and not (job.running and abs(time.time() - job.ranked_at) < gap)


def with_marks(entries: Sequence[PlacedEntry], marks: Sequence[Mark]) -> list[Marked]:
    """Every entry, marked or not."""
    return [
        Marked(
            **entry.model_dump(exclude={"key", "place"}), mark=marks[n] if n < len(marks) else None
        )
        for n, entry in enumerate(entries)
    ]
