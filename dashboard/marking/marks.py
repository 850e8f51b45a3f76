"""Marking one link: its scores, its goal, its locks, and whether replay gives its weights."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field

from dashboard.caching import digest
from dashboard.dense.cost import seconds_to
from dashboard.dense.experiments import experiment_of, runnable, state_in_link, state_of
from dashboard.dense.model import DenseModel
from dashboard.dense.reports import SetScores, network_counts, summary
from dashboard.errors import RefusedError
from dashboard.marking import rounding
from dashboard.marking.belonging import check_belongs
from dashboard.marking.hidden_test import on_test_points, with_key_checked
from dashboard.marking.locks import broken_locks, typed_weights
from dashboard.marking.loss_scales import loss_as, loss_name
from dashboard.marking.submissions.entries import NO_LINK
from dashboard.marking.submissions.identity import Words
from dashboard.messages import Json, pack
from dashboard.playback.budget import SLICE, Budget
from dashboard.playback.checkpoints import Checkpoint
from dashboard.replay import values_of
from dashboard.settings import links
from dashboard.settings import training as s
from dashboard.settings.assignment import GOAL
from dashboard.settings.checks import NEEDS_FILE, network_of
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.setting import Values
from dashboard.trials.settings import TRIALS
from engine.analysis.diagnostics import Status
from engine.experiment import Experiment
from engine.network import Network
from engine.state import State

LONGEST_REPLAY = 120  # estimated seconds of one core, for one link
NO_SETTINGS = "This link has no settings and no result. It may have been cut short."

Count = Annotated[int, Field(ge=0, le=10**6)]


class Mark(SetScores):
    epoch: Count | None = None
    parameters: Count | None = None
    features: Count | None = None
    layers: Count | None = None
    neurons: Count | None = None
    loss: Words | None = None  # which kind its losses are
    comparable_train_loss: float | None = None  # the same, on the assignment's scale
    comparable_test_loss: float | None = None
    curvature: float | None = None
    boundary: Words | None = None
    status: Status | None = None
    goal_met: bool | None = None
    locks_changed: list[Words] = Field(default=[], max_length=100)
    typed_weights: list[Words] = Field(default=[], max_length=2000)
    weights: Literal["verified", "unverified", "replayed"] | None = None
    mismatch: rounding.Mismatch | None = None  # why they are unverified, if replay can tell
    notices: list[Words] = Field(default=[], max_length=100)
    error: Words | None = None
    met: dict[int, bool] = Field(default={}, max_length=100)  # a lesson's challenges, by id
    fingerprint: Words = ""  # equal for the same network with the same weights
    packed_weights: str = Field(default="", max_length=30_000)  # for its picture


class Progress(Checkpoint):
    """How far a replay has got. With `replayed` it is the second, which is slightly disturbed."""

    replayed: Checkpoint | None = None


def in_playground(values: Values) -> Values:
    """The same experiment, whichever training page its link was for. It keeps that page's path."""
    if values.form.path == TRIALS.path:
        raise RefusedError("This is a link to a trial, and not to one run.")
    blank = links.read(PLAYGROUND, "")
    shared = {key: text for key, text in values.texts.items() if key in blank.texts}
    form = PLAYGROUND if values.form is PLAYGROUND else replace(PLAYGROUND, path=values.form.path)
    return replace(values, form=form, texts={**blank.texts, **shared})


def assignment_of(link: str) -> Values | None:
    return with_key_checked(in_playground(values_of(link))) if link.strip() else None


def on_class_data(result: Values, assignment: Values | None) -> Values:
    """A result that needs a file can have its points from the assignment."""
    own = assignment and assignment[s.OWN]
    if own and result.refusal == NEEDS_FILE and result[s.FILE] == own.fingerprint:
        return links.checked(replace(result.with_changes(own=own.text), refusal=""))
    return result


def result_of(link: str, assignment: Values | None) -> Values:
    if not link:
        raise RefusedError(NO_LINK)
    values = values_of(link)
    if not links.pairs_of(link):
        raise RefusedError(NO_SETTINGS)
    result = runnable(on_class_data(in_playground(values), assignment))
    if assignment:
        check_belongs(result, assignment)
    return result


def _scores(run: Experiment, state: State, assignment: Values | None) -> Json:
    network, scale = run.network, network_of(assignment) if assignment else Network()
    return (
        summary(run, state)
        | network_counts(network)
        | {
            "loss": loss_name(network),
            "comparable_train_loss": loss_as(scale, network, state.parameters, run.data.train),
            "comparable_test_loss": loss_as(scale, network, state.parameters, run.data.test),
        }
    )


def _fingerprint(network: Network, state: State) -> str:
    """Rounded, as a replay here may differ in its last digits from weights made elsewhere."""
    return digest((network, pack(state.parameters.round(4) + 0.0))).hex()[:16]


def _replay(run: Experiment, start: State, epoch: int) -> tuple[State, bool]:
    """One budget's worth of training, and whether that finished it."""
    state = Budget(DenseModel(run), SLICE).advance(start, epoch)
    return state, state.epoch >= epoch or state.stopped


def _check(
    run: Experiment, epoch: int, progress: Progress | None
) -> tuple[State, Json, list[str]] | Progress:
    """The state to score, what replay from the seeds says of it, and any notice."""
    claimed, plain = state_in_link(run, epoch), replace(run, snapshot=None)
    if seconds_to(plain, epoch) > LONGEST_REPLAY:
        if not claimed:
            raise RefusedError("This run is too long to replay, and its link has no weights.")
        return claimed, {"weights": "unverified"}, ["This run is too long to replay."]

    if claimed and progress and progress.replayed:
        state, done = _replay(rounding.disturbed_run(plain), state_of(progress, plain), epoch)
        if not done:
            return Progress(**dict(Checkpoint.of(state)), replayed=progress.replayed)
        why = rounding.mismatch(claimed, state_of(progress.replayed, plain), state)
        return claimed, {"weights": "unverified", "mismatch": why}, [rounding.MISMATCHES[why]]

    state, done = _replay(
        plain, state_of(progress, plain) if progress else plain.initial_state(), epoch
    )
    if not done:
        return Progress(**dict(Checkpoint.of(state)))
    if not claimed:
        return state, {"weights": "replayed"}, []
    if rounding.same_weights(claimed, state):
        return claimed, {"weights": "verified"}, []
    again = Checkpoint.of(rounding.disturbed_start(plain))
    return Progress(**dict(again), replayed=Checkpoint.of(state))


def _mark(
    result: Values, assignment: Values | None, run: Experiment, state: State, **more: Any
) -> Mark:
    scores, goal = _scores(run, state, assignment), assignment[GOAL] if assignment else []
    met = not state.stopped and all(each.holds(scores[each.measure]) for each in goal)
    return Mark(
        **scores,
        **more,
        goal_met=met if goal else None,
        locks_changed=broken_locks(result, assignment) if assignment else [],
        typed_weights=typed_weights(result, assignment),
        fingerprint=_fingerprint(run.network, state),
        packed_weights=pack(state.parameters),
    )


def mark_slice(
    link: str, assignment: Values | None, progress: Progress | None = None
) -> Mark | Progress:
    """The mark, or the progress to pass back once a request's budget is spent.

    A bad link is a mark with an error.
    """
    try:
        result = result_of(link, assignment)
        scored = on_test_points(result, assignment)
        run = experiment_of(scored)
        checked = _check(run, result[s.EPOCH], progress)
    except RefusedError as error:
        return Mark(error=str(error))
    if isinstance(checked, Progress):
        return checked
    state, verdict, notices = checked
    notices = [*notices, *scored.notices][:20]
    return _mark(result, assignment, run, state, **verdict, notices=notices)


def mark_without_replay(link: str, assignment: Values) -> Mark:
    """The scores of the weights in a result's link, at once. Raises RefusedError."""
    result = result_of(link, assignment)
    run = experiment_of(on_test_points(result, assignment))
    if not (state := state_in_link(run, result[s.EPOCH])):
        raise RefusedError("This link has no weights for its epoch.")
    return _mark(result, assignment, run, state)


def mark_whole(link: str, assignment: Values | None) -> Mark:
    found = mark_slice(link, assignment)
    while isinstance(found, Progress):
        found = mark_slice(link, assignment, found)
    return found
