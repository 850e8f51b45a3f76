"""Every number and word that the trainer shows for a frame, already written out."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

import numpy as np

from dashboard.dense.advice import advice_for, overfitting_words
from dashboard.dense.reports import (
    Diagnosis,
    RunScores,
    diagnose,
    held_out_set,
    network_counts,
    overfitting,
)
from dashboard.formats import decimal, percent, significant
from dashboard.playback.model import FrameCheck, Readouts
from dashboard.settings.goals import GoalPart
from engine.analysis.diagnostics import Status
from engine.experiment import Experiment
from engine.network import Network
from engine.state import State

ROUNDING = 1e-12  # a curvature below this is 0
RunStatus = Status | Literal["overfitting"]
_percent = lru_cache(maxsize=2048)(percent)  # a few hundred points give the same few shares


def frame_readouts(experiment: Experiment, scores: RunScores) -> Readouts:
    """A set with no points has none. The scene says what stands in their place."""
    network, data = experiment.network, experiment.data
    unit = data.amounts.spread.item()
    found: Readouts = {}
    for name, each in scores._asdict().items():
        if not data.sets[name].y.size:
            continue
        found[f"{name}_loss"] = [decimal(loss, 4) for loss in each.loss.tolist()]
        if network.regression:
            found[f"{name}_r2"] = [decimal(r2) for r2 in each.r2.tolist()]
            errors = unit * np.sqrt(2 * each.loss)  # the root mean square, in the label's own units
            found[f"{name}_error"] = [significant(error, 3) for error in errors.tolist()]
        else:
            found[f"{name}_accuracy"] = list(map(_percent, each.accuracy.tolist()))
    if not network.regression:
        found["confusion"] = getattr(scores, data.fairest).confusion.astype(int).tolist()
    return found


def goal_readouts(
    goal: Sequence[GoalPart | None], network: Network, frames: Sequence[State], scores: RunScores
) -> Readouts:
    """Whether each frame meets each condition, and the whole goal. Marking judges the same way."""
    if not goal:
        return {}
    measures = {name: [count] * len(frames) for name, count in network_counts(network).items()}
    measures |= {name: row.tolist() for name, row in scores.named().items()}
    measures["epoch"] = [frame.epoch for frame in frames]
    met = np.array([not frame.stopped for frame in frames])
    found: Readouts = {f"goal{n}": ["?"] * len(frames) for n in range(len(goal))}
    for n, each in enumerate(goal):
        if each:
            held = np.array([each.holds(measure) for measure in measures[each.measure]])
            met, found[f"goal{n}"] = met & held, np.where(held, "✓", "○").tolist()
    at_best = "Judged at marking" if None in goal else "Goal met"
    return found | {"goal": np.where(met, at_best, "Goal not met").tolist()}


def _collapsed(network: Network, found: Diagnosis) -> str:
    if not (found.collapsed and network.hidden) or found.collapsed[0].size > 7:
        return ""
    weights, bias = found.collapsed
    matrix = ";\xa0".join(",\xa0".join(map(decimal, row)) for row in weights.tolist())
    biases = ",\xa0".join(map(decimal, bias.flat))
    return f"Its layers multiply out to W\xa0=\xa0[{matrix}] and b\xa0=\xa0{biases}."


def check(experiment: Experiment, state: State) -> FrameCheck:
    network, found = experiment.network, diagnose(experiment, state)
    marks = {
        f"u{layer}.{unit + 1}": sign
        for sign, flags in (("=", found.health.copies), ("×", found.health.dead_units))
        for layer, units in enumerate(flags, 1)
        for unit in np.flatnonzero(units)
    }
    heading, advice = advice_for(experiment, state, found)
    gap = None if heading else overfitting(experiment, state)
    status: RunStatus = "overfitting" if gap else found.status
    readouts = {
        "curvature": "–"
        if found.curvature is None
        else decimal(found.curvature * (found.curvature > ROUNDING)),
        "boundary": found.boundary or "–",
        "status": status,
        "overfitting": overfitting_words(experiment, gap) if gap else "",
        "trouble": heading,
        "advice": advice,
        "collapsed": _collapsed(network, found),
        "distinct": f"{found.health.distinct} of {sum(network.hidden)} neurons distinct",
        "dead_key": "dead" if "×" in marks.values() else "",
        "copy_key": "copy" if "=" in marks.values() else "",
        "summary": f"Boundary: {found.boundary}." if found.boundary else "",
    }
    return {
        "epoch": state.epoch,
        "status": status,
        "overfitted": f"{held_out_set(experiment)}_loss" if gap else "",
        "marks": marks,
        "readouts": readouts,
    }
