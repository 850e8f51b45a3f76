"""Whether a challenge is met: when Check is pressed, and again when it is marked."""

from typing import NamedTuple

from dashboard.catalog import page_of
from dashboard.course.facts import bounds, facts, holds, training_seconds, trains, trains_dense
from dashboard.dense.inspection import WeightsOnShow
from dashboard.formats import percent, significant
from dashboard.lesson_format.blocks import Challenge
from dashboard.settings import links
from dashboard.settings.changes import place_named
from dashboard.settings.presets import PLAYHEAD, preset_query
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import CHANGES, EPOCH
from dashboard.trainer.models import weights_link

LONGEST_TRAINING = 1.5  # estimated seconds, since marking trains it again
NOT_SET_UP = "Press Start to set the page up for this."
TOO_LONG = "This run is too long to count. Reset it, and try another way."
SHARES = ("accuracy", "precision", "recall", "surest", "share")  # how the name of a share ends
LABELS = {"distinct": "Different neurons", "features": "Inputs"}  # where a fact's name will not do


class Progress(NamedTuple):
    is_under_way: bool = False  # whether the page is set up for it
    words: str = ""
    evidence: str = ""  # once it is met: a query of the settings that meet it


class Verdict(NamedTuple):
    """On one press of Check."""

    answer: str = ""  # a query of the settings that were judged
    met: bool = False
    problem: str = ""  # why nothing could be judged. That is no try.


def is_on_show(challenge: Challenge, values: Values) -> bool:
    """Whether the page is at its step, if it has one."""
    step = dict(links.pairs_of(f"?{challenge.set}")).get("step")
    return step in {None, values.texts.get("step")}


def _follows_rules(challenge: Challenge, values: Values) -> bool:
    """Whether nothing that decides the result differs from its start, but what it may `change`."""
    start = links.read(values.form, f"?{challenge.set}")
    deciding = set(values.form.deciding_keys) - PLAYHEAD - {CHANGES.key, *values.form.own_keys}
    changed = {key for key in deciding if values.texts[key] != start.texts[key]}
    if trains_dense(values):
        later = set(values[CHANGES]) - set(start[CHANGES])
        changed |= {"weights" if place_named(made.name) else made.name for made in later}
    return changed <= set(challenge.change)


def _is_too_long(values: Values) -> bool:
    return trains(values) and training_seconds(values, int(values[EPOCH])) > LONGEST_TRAINING


def is_within_rules(challenge: Challenge, values: Values) -> bool:
    return _follows_rules(challenge, values) and not _is_too_long(values)


def _in_words(name: str, fact: object) -> str:
    if not isinstance(fact, int | float):
        return "–" if fact is None else str(fact)
    return percent(fact) if name.endswith(SHARES) else significant(fact, 4)


def fact_label(form: Form, name: str) -> str:
    labels = LABELS | dict(page_of(form).fact_labels)
    return labels.get(name, name.replace("_", " ").capitalize())


def goal_in_words(name: str, expected: str) -> str:
    ends = bounds(expected)
    if not ends:
        return expected
    low, high = (_in_words(name, end).replace(".0%", "%") for end in ends)
    if expected.startswith("..") or expected.endswith(".."):
        return f"at most {high}" if expected.startswith("..") else f"at least {low}"
    return low if low == high else f"{low} to {high}"


def _evidence(challenge: Challenge, values: Values) -> str:
    """It has a student's own drawings or text only if the challenge is about them."""
    return "?" + preset_query(values, without=set(values.form.own_keys) - set(challenge.change))


def progress(
    challenge: Challenge, values: Values, weights: WeightsOnShow | None = None
) -> Progress:
    """Without the `weights` on show, a run is trained to its epoch."""
    if not _follows_rules(challenge, values):
        return Progress()
    if trains(values):
        if weights and weights.link != weights_link(values):  # the player has yet to catch up
            return Progress(True)
        values = (
            values.with_changes(epoch=str(weights.epoch + weights.diverged)) if weights else values
        )
        if _is_too_long(values):
            return Progress(True, TOO_LONG)
    found = facts(values, weights)
    lines = [
        f"{fact_label(values.form, name)}: "
        f"{_in_words(name, found.get(name))} "
        f"(goal: {goal_in_words(name, expected)})"
        for name, expected in challenge.goal.items()
    ]
    if not all(holds(found.get(name), expected) for name, expected in challenge.goal.items()):
        return Progress(True, "\n".join(lines))
    return Progress(True, "\n".join(lines), _evidence(challenge, values))


def _are_weights_of(weights: WeightsOnShow, values: Values) -> bool:
    is_same_epoch = weights.epoch + weights.diverged == values[EPOCH]
    return weights.exact and is_same_epoch and weights.link == weights_link(values)


def judge(
    challenge: Challenge, values: Values, weights: WeightsOnShow | None, is_experiment: bool
) -> Verdict:
    """As marking will. `is_experiment` says that a lesson's own button chose these settings."""
    if is_experiment or not (is_on_show(challenge, values) and _follows_rules(challenge, values)):
        return Verdict(problem=NOT_SET_UP)
    if _is_too_long(values):
        return Verdict(problem=TOO_LONG)
    can_reuse = weights and trains(values) and _are_weights_of(weights, values)
    found = progress(challenge, values, weights if can_reuse else None)
    return Verdict(_evidence(challenge, values), bool(found.evidence))
