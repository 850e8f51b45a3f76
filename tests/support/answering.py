"""Right answers to the course's lessons, and handing them in."""

from datetime import UTC, datetime

from dashboard.catalog import forms
from dashboard.course.challenges import progress
from dashboard.course.hand_ins import HandIn, hand_in_link, hand_in_of
from dashboard.lesson_format.blocks import EDITION, Asked, Challenge, Number, Question
from dashboard.marking.job import Batch, Job, mark_entries, placed, with_marks
from dashboard.marking.submissions.entries import Entry
from dashboard.settings import links


def solution_of(lesson, challenge):
    pairs = dict(links.pairs_of(f"?{challenge.set}&{challenge.solution}"))
    return progress(challenge, links.read_pairs(forms()[lesson.path], pairs.items())).evidence


def _right_answer(lesson, block):
    if isinstance(block, Question):
        return next(str(at) for at, answer in enumerate(block.answers, 1) if answer.right)
    if isinstance(block, Challenge):
        return solution_of(lesson, block)
    return f"{block.answer:g}" if isinstance(block, Number) else "Here are my own words about it."


def right_answers(lesson):
    return {block.id: _right_answer(lesson, block) for block in lesson.every(Asked)}


def handed_in(lesson, answers):
    work = HandIn(
        of=lesson.path,
        title=lesson.front.title,
        name="Student One",
        time=datetime(2027, 1, 5, tzinfo=UTC),
        edition=EDITION,
        answers={id: {"first": text, "last": text} for id, text in answers.items()},
    )
    return "https://school.example" + hand_in_link(work)


def marked_against(assignment, *given):
    entries = [Entry(name=hand_in_of(link).name, link=link) for link in given]
    batch = Batch.of(assignment, entries)
    entries, job, marks = placed(batch, entries), Job(key=batch.key, running=True), []
    while job.running:
        job, made = mark_entries(batch, Job.model_validate_json(job.model_dump_json()), entries)
        marks += made
    return with_marks(entries, marks)
