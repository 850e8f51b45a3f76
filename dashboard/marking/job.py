"""Marking a list as /mark does: a slice of one link a request, with the progress in the browser."""

import hashlib
import time
from collections.abc import Sequence
from typing import Annotated, Self

from pydantic import Field

from dashboard.marking.marks import Mark, Progress, assignment_of, mark_slice
from dashboard.marking.ranking import Marked
from dashboard.marking.submissions.entries import Entry
from dashboard.marking.submissions.list_cells import MAX_ENTRIES
from dashboard.playback.messages import Link, Message

RANK_EVERY = 1.5  # seconds: a ranking's request carries the whole list

Key = Annotated[str, Field(max_length=64)]
Place = Annotated[int, Field(ge=0, le=MAX_ENTRIES)]


class Batch(Message):
    """What there is to mark. Its `key` depends on the assignment and the links, not the names."""

    key: Key = ""
    assignment: Link = ""
    size: Place = 0
    started: Key = ""  # another each time that Mark is pressed

    @classmethod
    def of(cls, assignment: str, entries: Sequence[Entry]) -> Self:
        marked = repr([assignment, *((entry.link, entry.problem) for entry in entries)])
        key = hashlib.sha256(marked.encode()).hexdigest()[:16]
        return cls(key=key, assignment=assignment, size=len(entries))


class PlacedEntry(Entry):
    """The browser picks out the entry to mark next. These two show that it is the right one."""

    key: Key
    place: Place


class Job(Message):
    """How far a batch has been marked."""

    key: Key = ""
    started: Key = ""
    done: Place = 0
    running: bool = False
    progress: Progress | None = None  # of the link in hand
    ranked_at: float = 0

    @property
    def stage(self) -> str:
        """A ranking is up to date if it was made at the same stage."""
        return f"{self.key} {self.done} {self.running}"

    def with_changes(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


Entries = Annotated[list[PlacedEntry], Field(max_length=MAX_ENTRIES)]
Marks = Annotated[list[Mark], Field(max_length=MAX_ENTRIES)]


def placed(batch: Batch, entries: Sequence[Entry]) -> list[PlacedEntry]:
    return [PlacedEntry(**dict(it), key=batch.key, place=n) for n, it in enumerate(entries)]


def job_for(batch: Batch, job: Job) -> Job:
    """Mark starts a job or carries it on. Pressing it again changes nothing."""
    if batch.started and batch.started != job.started:
        job = job if job.key == batch.key else Job(key=batch.key)
        return job.with_changes(started=batch.started, running=job.done < batch.size)
    return job if job.key == batch.key else job.with_changes(running=False)


def mark_entry(batch: Batch, job: Job, entry: PlacedEntry | None) -> tuple[Job, Mark | None]:
    """One slice of work, and the mark if that finished the entry."""
    if not (job.running and entry and (entry.key, entry.place) == (job.key, job.done)):
        return job, None
    found = (
        Mark(error=entry.problem)
        if entry.problem
        else mark_slice(entry.link, assignment_of(batch.assignment), job.progress)
    )
    if isinstance(found, Progress):
        return job.with_changes(progress=found), None
    done = job.done + 1
    return job.with_changes(done=done, progress=None, running=done < batch.size), found


def is_ranking_due(job: Job, asked: str) -> bool:
    return job.stage != asked and not (
        job.running and abs(time.time() - job.ranked_at) < RANK_EVERY
    )


def with_marks(entries: Sequence[PlacedEntry], marks: Sequence[Mark]) -> list[Marked]:
    """Every entry, marked or not."""
    return [
        Marked(**it.model_dump(exclude={"key", "place"}), mark=marks[n] if n < len(marks) else None)
        for n, it in enumerate(entries)
    ]
