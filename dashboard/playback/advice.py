"""What has gone wrong with a run, and what to try. It names no button, since pages differ."""

import numpy as np

from dashboard.playback.reports import Diagnosis
from engine.activations import ACTIVATIONS
from engine.analysis.scores import evaluate
from engine.experiment import Experiment
from engine.forward import score
from engine.state import State

HUGE_INPUT = 100  # no generated or standardised one comes near it
HIGH_RATE, SETTLED = 1, 20  # a rate, and the epochs by which it should have done some good
NO_SPREAD = 1e-3  # between the highest score and the lowest

Advice = tuple[str, str]  # a heading, and what to do


def _for_dead(experiment: Experiment, state: State, found: Diagnosis) -> Advice:
    layer = next((n for n, units in enumerate(found.health.dead_units, 1) if units.all()), None)
    if not layer or not state.parameters[experiment.network.is_weight].any():
        return "This network is dead.", (
            "It gives every point the same answer, and the gradient of every weight is 0. "
            "Start from random weights."
        )
    cure = "a lower learning rate" if state.epoch else "more neurons, or another activation"
    return "This network is dead.", (
        f"Every {ACTIVATIONS[experiment.network.activation].label} neuron in layer {layer} is flat "
        f"at every training point, so no gradient gets through. Try {cure}, from epoch 0."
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
    if hyper.lr >= HIGH_RATE and state.epoch >= SETTLED:
        now, unsure = evaluate(network, state.parameters * [[1], [0]], train).loss
        if now > 1.05 * unsure:
            return "The steps are too long.", (
                "The loss is higher than if every weight were 0, because each step overshoots. "
                "Make the learning rate ten times smaller, and start again from epoch 0."
            )
    return "", ""
