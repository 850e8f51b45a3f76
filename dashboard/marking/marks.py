"""Marking one link: its scores, its goal, its locks, and whether replay gives its weights."""

from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from dashboard.marking.locks import broken_locks, typed_weights
from dashboard.playback.budget import SLICE, Budget, seconds_to
from dashboard.playback.experiments import experiment_of, runnable
from dashboard.playback.messages import Checkpoint, Json, Link, LinkRequest, Message, RefusedError
from dashboard.playback.replay import state_in_link, values_of
from dashboard.playback.reports import summary
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.assignment import GOAL
from dashboard.settings.checks import NEEDS_FILE
from dashboard.settings.forms import PLAYGROUND, TRIALS
from dashboard.settings.setting import Values
from engine.analysis.diagnostics import Status
from engine.experiment import Experiment
from engine.state import State

LONGEST_REPLAY = 120  # estimated seconds of one core, for one link
CLOSE = 1e-6  # weights this near to replay's are the same

Words = Annotated[str, Field(max_length=1000)]
Count = Annotated[int, Field(ge=0, le=10**6)]


class Mark(Message):
    epoch: Count | None = None
    parameters: Count | None = None
    features: Count | None = None
    layers: Count | None = None
    neurons: Count | None = None
    train_loss: float | None = None
    test_loss: float | None = None
    train_accuracy: float | None = None
    test_accuracy: float | None = None
    curvature: float | None = None
    boundary: Words | None = None
    status: Status | None = None
    goal_met: bool | None = None
    locks_changed: list[Words] = Field(default=[], max_length=100)
    typed_weights: list[Words] = Field(default=[], max_length=2000)
    weights: Literal["verified", "unverified", "replayed"] | None = None
    notices: list[Words] = Field(default=[], max_length=100)
    error: Words | None = None


class Marking(LinkRequest):
    assignment: Link = ""
    resume: Checkpoint | None = None


def in_playground(values: Values) -> Values:
    """The same experiment, whichever training page its link was for."""
    if values.form is TRIALS:
        raise RefusedError("This is a link to a trial, and not to one run.")
    blank = links.read(PLAYGROUND, "")
    shared = {key: text for key, text in values.texts.items() if key in blank.texts}
    return replace(values, form=PLAYGROUND, texts={**blank.texts, **shared})


def assignment_of(link: str) -> Values | None:
    return in_playground(values_of(link)) if link.strip() else None


def _on_class_data(result: Values, assignment: Values | None) -> Values:
    """A result that needs a file can have its points from the assignment."""
    own = assignment and assignment[s.OWN]
    if own and result.refusal == NEEDS_FILE and result[s.FILE] == own.fingerprint:
        return replace(result.with_changes(own=own.text), refusal="")
    return result


def _mark(result: Values, assignment: Values | None, run: Experiment, end: State | None) -> Mark:
    """`end` is where replay from the seeds got to, or None if that would take too long."""
    claimed = state_in_link(run, result[s.EPOCH])
    state, notices = claimed or end, list(result.notices)
    if state is None:
        raise RefusedError("This run is too long to replay, and its link has no weights.")
    if end is None:
        notices.append("This run is too long to replay.")
    same = end is not None and np.allclose(state.parameters, end.parameters, CLOSE, CLOSE)
    network = run.network
    facts: Json = summary(run, state) | {
        "features": len(network.features),
        "layers": len(network.hidden),
        "neurons": sum(network.hidden),
    }
    goal = assignment[GOAL] if assignment else []
    met = not state.stopped and all(each.holds(facts[each.measure]) for each in goal)
    return Mark(
        **facts,
        goal_met=met if goal else None,
        locks_changed=broken_locks(result, assignment) if assignment else [],
        typed_weights=typed_weights(result, assignment),
        weights="replayed" if not claimed else "verified" if same else "unverified",
        notices=notices[:20],
    )


def _advance(link: str, assignment: Values | None, resume: Checkpoint | None) -> Mark | Checkpoint:
    """The mark, or the state in which the budget ran out. A bad link is a mark with an error."""
    try:
        if not link:
            raise RefusedError("There is no link in this row.")
        result = runnable(_on_class_data(in_playground(values_of(link)), assignment))
        run, epoch = experiment_of(result), result[s.EPOCH]
        from_seeds = replace(run, snapshot=None)
        if seconds_to(from_seeds, epoch) > LONGEST_REPLAY:
            return _mark(result, assignment, run, None)
        start = resume.state(from_seeds) if resume else from_seeds.initial_state()
        state = Budget(from_seeds, SLICE).advance(start, epoch)
        if state.epoch < epoch and not state.stopped:
            return Checkpoint.of(state)
        return _mark(result, assignment, run, state)
    except RefusedError as error:
        return Mark(error=str(error))


def mark_whole(link: str, assignment: Values | None) -> Mark:
    found = _advance(link, assignment, None)
    while not isinstance(found, Mark):
        found = _advance(link, assignment, found)
    return found


def mark_slice(request: Marking) -> Json:
    found = _advance(request.link, assignment_of(request.assignment), request.resume)
    return {"mark" if isinstance(found, Mark) else "resume": found.model_dump(), "heavy": True}
