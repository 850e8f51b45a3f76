"""Marking one Hand in link of a lesson or worksheet. Its challenges are worked out afresh."""

import threading

from cachetools import LRUCache, cached
from pydantic import Field

from dashboard.caching import digest
from dashboard.course.challenges import is_within_rules, progress
from dashboard.course.facts import trains
from dashboard.course.hand_ins import HandIn, hand_in_of
from dashboard.dense.inspection import weights_at
from dashboard.errors import RefusedError
from dashboard.formats import shorten
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import MAX_QUESTIONS, Asked, Challenge, Question
from dashboard.lesson_format.lesson import Lesson
from dashboard.marking.marks import Mark
from dashboard.marking.submissions.entries import NO_LINK
from dashboard.messages import Message
from dashboard.playback.budget import SLICE, Budget
from dashboard.playback.checkpoints import Checkpoint
from dashboard.settings import links
from dashboard.settings.setting import Form
from dashboard.settings.training import EPOCH
from dashboard.settings.worksheets import ANSWERS_PATH
from dashboard.trainer.models import open_model, weights_link
from engine.state import State

# Many students solve a challenge alike, and share its training up to a multiple of this.
SHARED_EPOCHS = 50
SOLVED = "solved, with "


class Rechecked(Message):
    """The challenges of one hand-in, as far as they have been worked out."""

    met: dict[int, bool] = Field(default={}, max_length=MAX_QUESTIONS)
    training: Checkpoint | None = None  # for the next one


def work_for(link: str, lesson: Lesson) -> HandIn:
    if not link:
        raise RefusedError(NO_LINK)
    if (path := links.path_of(link)) != ANSWERS_PATH:
        raise RefusedError(
            f"This is a link to another page, {shorten(path)}. Hand in gives a link with answers."
        )
    work = hand_in_of(link)
    if work.of != name_of(lesson):
        is_edition = work.title == lesson.front.title
        other = "other questions under the same title" if is_edition else f"“{work.title}”"
        raise RefusedError(f"These are answers to {other}.")
    return work


@cached(LRUCache(64), key=lambda *request: digest(request), lock=threading.Lock())
def _train_slice(link: str, start: Checkpoint | None, until: int) -> State:
    model = open_model(link)
    return Budget(model, SLICE).advance(model.restore(start) if start else model.start(), until)


def _recheck(
    block: Challenge, form: Form, evidence: str, training: Checkpoint | None
) -> bool | Checkpoint:
    values = links.read(form, evidence)
    if values.refusal or not is_within_rules(block, values):
        return False
    if not trains(values):
        return bool(progress(block, values).evidence)
    epoch = int(values[EPOCH])
    shared = epoch - epoch % SHARED_EPOCHS
    until = shared if (training.epoch if training else 0) < shared else epoch
    link = weights_link(values)
    state = _train_slice(link, training, until)
    if state.epoch < epoch and not state.stopped:
        return Checkpoint.of(state)
    return bool(progress(block, values, weights_at(link, state)).evidence)


def meets_challenge(block: Challenge, form: Form, evidence: str) -> bool:
    found = _recheck(block, form, evidence, None)
    while isinstance(found, Checkpoint):
        found = _recheck(block, form, evidence, found)
    return found


def mark_answers(
    link: str, form: Form, lesson: Lesson, so_far: Rechecked | None
) -> Mark | Rechecked:
    """The mark, or the progress to pass back after one slice of work on one challenge."""
    try:
        work, so_far = work_for(link, lesson), so_far or Rechecked()
    except RefusedError as error:
        return Mark(error=shorten(str(error), 1000))
    # A challenge that was tried and never solved has no last answer.
    claimed = {id for id, given in work.answers.items() if given.last} - so_far.met.keys()
    block = next((block for block in lesson.every(Challenge) if block.id in claimed), None)
    if not block:
        return Mark(met=so_far.met)
    found = _recheck(block, form, work.answers[block.id].last, so_far.training)
    if isinstance(found, Checkpoint):
        return Rechecked(met=so_far.met, training=found)
    return Rechecked(met=so_far.met | {block.id: found})


def mark_all_answers(link: str, form: Form, lesson: Lesson) -> Mark:
    found = mark_answers(link, form, lesson, None)
    while isinstance(found, Rechecked):
        found = mark_answers(link, form, lesson, found)
    return found


def answer_in_words(block: Asked, text: str) -> str:
    if isinstance(block, Question):
        return block.words_of(text)
    if text.startswith("?") and isinstance(block, Challenge):
        return SOLVED + ", ".join(map(shorten, text[1:].split("&")))
    return text
