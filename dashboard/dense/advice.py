"""What has gone wrong with a run, and what to try. It names no button, since pages differ."""

import numpy as np

from dashboard.dense.reports import Diagnosis, held_out_set
from dashboard.formats import decimal, percent
from dashboard.settings.training import STRENGTHS
from engine.activations import ACTIVATIONS
from engine.analysis.overfitting import Gap
from engine.analysis.scores import evaluate
from engine.experiment import Experiment
from engine.forward import score
from engine.state import State

HUGE_INPUT = 100  # no generated or standardised one comes near it
HIGH_RATE, SETTLED = 1, 20  # a rate, and the epochs by which it should have done some good
FAR_WORSE = 3  # times a loss, which no learning rate that works would give
FIRST_PENALTY = 0.03  # an L2 penalty that cures most small tables
NO_SPREAD = 1e-3  # between the highest score and the lowest

Advice = tuple[str, str]  # a heading, and what to do


def _for_dead(experiment: Experiment, state: State, found: Diagnosis) -> Advice:
    layer = next((n for n, units in enumerate(found.health.dead_units, 1) if units.all()), None)
    if not layer or not state.parameters[experiment.network.is_weight].any():
        return "This network is dead.", (
            "It gives every point the same answer, and the gradient of every weight is 0. "
            "Start from random weights."
        )
    cure = "a lower learning rate" if state.epoch else "another activation"
    return "This network is dead.", (
        f"Every {ACTIVATIONS[experiment.network.activation].label} neuron in layer {layer} is flat "
        f"at every training point, so no gradient gets through. Try more neurons, or {cure}, "
        "from epoch 0."
    )


def _overshoots(experiment: Experiment, state: State) -> bool:
    """Whether training has made the loss worse than that of a network with no weights."""
    network, train = experiment.network, experiment.data.train
    now, unsure = evaluate(network, state.parameters * [[1], [0]], train).loss
    if state.epoch >= SETTLED and experiment.hyper_at(state.epoch).lr >= HIGH_RATE:
        return bool(now > 1.05 * unsure)
    if not state.epoch or now <= FAR_WORSE * unsure or experiment.edits:
        return False
    at_first = evaluate(network, experiment.initial_state().parameters, train).loss
    return bool(now > FAR_WORSE * at_first)


def _for_long_steps(experiment: Experiment, state: State) -> Advice:
    hyper = experiment.hyper_at(state.epoch)
    if hyper.lr * hyper.l2 > 2:  # a step multiplies a weight by 1 − lr × l2
        return "The steps are too long.", (
            "The L2 penalty pulls each weight past 0 and further out on the other side. Make the "
            "learning rate or the penalty ten times smaller, and start again from epoch 0."
        )
    return "The steps are too long.", (
        "The loss is higher than if every weight were 0, because each step overshoots. "
        "Make the learning rate ten times smaller, and start again from epoch 0."
    )


def advice_for(experiment: Experiment, state: State, found: Diagnosis) -> Advice:
    network, train = experiment.network, experiment.data.train
    hyper = experiment.hyper_at(state.epoch)
    if found.status != "ok" and np.abs(train.x).max() > HUGE_INPUT:
        heading = "This network is dead." if found.status == "dead" else "This run has diverged."
        return heading, "Its inputs are far too large for its weights. Standardise them."
    if found.status == "diverged":
        return f"Diverged after epoch {state.epoch}.", (
            "Each step overshot by more than the last, until the weights ran away. This is the "
            "last picture before it stopped. Lower the learning rate, and train again."
        )
    is_penalised = (hyper.l1 or hyper.l2) and state.epoch and experiment.init != "zeros"
    if (
        is_penalised
        and np.ptp(score(network, state.parameters, train.x), axis=-1).max() < NO_SPREAD
    ):
        return "The penalty has emptied this network.", (
            "It pulled the weights to 0, so every point gets the same answer. Make the L1 or L2 "
            "penalty ten times smaller, and start again from epoch 0."
        )
    if found.status == "dead":
        return _for_dead(experiment, state, found)
    return _for_long_steps(experiment, state) if _overshoots(experiment, state) else ("", "")


def stronger_penalty(l2: float) -> float:
    """The next L2 penalty to try against overfitting."""
    return next((stop for stop in STRENGTHS if stop > l2 and stop >= FIRST_PENALTY), l2)


def overfitting_words(experiment: Experiment, found: Gap) -> str:
    if experiment.network.regression:
        name, known, new = "R²", decimal(float(found.train.r2)), decimal(float(found.held_out.r2))
    else:
        name = "accuracy"
        known, new = percent(float(found.train.accuracy)), percent(float(found.held_out.accuracy))
    return (
        f"It has memorised its training points. Its {name} is {known} on those, but only "
        f"{new} on the {held_out_set(experiment)} points."
    )
