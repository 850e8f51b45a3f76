"""What is true of a lesson's page, under the names that challenges and experiments use."""

import math
import threading

from cachetools import LRUCache, cached

from dashboard.caching import digest
from dashboard.catalog import is_dense, page_of
from dashboard.dense.cost import seconds_to
from dashboard.dense.digits import accuracy_when_moved, has_every_pixel
from dashboard.dense.experiments import experiment_of
from dashboard.dense.inspection import WeightsOnShow, arithmetic_of, trained_weights
from dashboard.dense.reports import network_counts, summary
from dashboard.dense.selection import Point, selected
from dashboard.formats import OutOf
from dashboard.lesson_format.blocks import MAX_QUESTIONS
from dashboard.messages import Json
from dashboard.settings.comparison import LETTERS, is_comparison, panes_of
from dashboard.settings.kinds import NUMBER
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import DATA, EPOCH, SELECT
from dashboard.trainer.models import parameters_on_show, trained_parameters
from engine.analysis.diagnostics import health
from engine.experiment import Snapshot


def _of_run(values: Values, weights: WeightsOnShow) -> Json:
    run, parameters = weights.unpacked()
    state = Snapshot(weights.epoch, parameters, weights.diverged).state(run.hyper)
    found = summary(run, state) | network_counts(run.network)
    units = health(run.network, state.parameters, run.examples)
    found["distinct"] = units.distinct
    found["dead"] = sum(int(flags.sum()) for flags in units.dead_units)
    if isinstance(point := selected(values[SELECT], run.network), Point):
        found["surest"] = max(arithmetic_of(weights, values, point).probabilities, default=None)
    if values.form.lesson and (run_facts := page_of(values.form).run_facts):
        found |= run_facts(values, weights)
    if values[DATA] in {"digits", "scrambled"} and has_every_pixel(values):
        found["moved_accuracy"] = accuracy_when_moved(weights, values)
    return found


def _of_panes(values: Values) -> Json:
    """Each pane's facts, with its letter before their names, as in b_test_loss."""
    each = zip(LETTERS.lower(), map(facts, panes_of(values)), strict=False)
    return {f"{letter}_{name}": fact for letter, found in each for name, fact in found.items()}


def _of_own_model(values: Values, weights: WeightsOnShow | None) -> Json:
    parameters = parameters_on_show(values, weights)
    if parameters is None:
        parameters = trained_parameters(values)
    model_facts = page_of(values.form).model_facts
    return {"epoch": values[EPOCH], **(model_facts(values, parameters) if model_facts else {})}


def trains(values: Values) -> bool:
    """Whether these are the settings of a run that a player plays."""
    return {SELECT.key, EPOCH.key} <= set(values.texts)


def trains_dense(values: Values) -> bool:
    return trains(values) and is_dense(values.form)


def training_seconds(values: Values, epoch: int) -> float:
    """The estimated time to train the page's run this far, or all of its panes."""
    if model_of := page_of(values.form).model:
        return model_of(values).seconds_to(epoch)
    runs = panes_of(values) if is_comparison(values) else [values]
    return sum(seconds_to(experiment_of(run), epoch) for run in runs)


def facts(values: Values, weights: WeightsOnShow | None = None) -> Json:
    """Each setting is a fact too. Without the `weights` on show, a run is trained to its epoch."""
    if values.form.lesson and (own_facts := page_of(values.form).facts):
        return {**values.texts, **own_facts(values)}
    if not is_dense(values.form):
        return {**values.texts, **_of_own_model(values, weights)}
    if is_comparison(values) and len(panes_of(values)) > 1:
        return {**values.texts, **_of_panes(values)}
    found = _of_run(values, weights or trained_weights(values)) if trains(values) else {}
    return {**values.texts, **found}


def _untrained(values: Values) -> Values:
    return values.with_changes(epoch="0") if trains(values) else values


def _settings_key(values: Values) -> tuple[Form, bytes]:
    return values.form, digest(dict(_untrained(values).texts))


@cached(LRUCache(MAX_QUESTIONS), key=_settings_key, lock=threading.Lock())
def untrained_facts(values: Values) -> Json:
    return facts(_untrained(values))


def fact_names(values: Values) -> list[str]:
    """What a challenge on this page can measure, besides its settings."""
    texts = _untrained(values).texts
    return [name for name, fact in untrained_facts(values).items() if fact != texts.get(name)]


def bounds(expected: str) -> tuple[float, float] | None:
    """Of LOW..HIGH, either of which may be left out. None for any other text."""
    low, dots, high = expected.partition("..")
    return (float(low or -math.inf), float(high or math.inf)) if dots else None


def _as_number(fact: object) -> float | None:
    """A setting's fact is the text that a link has for it."""
    if isinstance(fact, OutOf):
        return fact.part
    if isinstance(fact, str):
        text = fact.replace("−", "-")
        return float(text) if NUMBER.fullmatch(text) else None
    return float(fact) if isinstance(fact, int | float) else None


def holds(fact: object, expected: str) -> bool:
    """`expected` is as a lesson writes it: a range, a count such as 4 of 4, or exact text."""
    if ends := bounds(expected):
        number = _as_number(fact)
        return number is not None and ends[0] <= number <= ends[1]
    if isinstance(fact, OutOf):
        return expected.split() == [str(fact.part), "of", str(fact.whole)]
    return str(fact).split() == expected.split()
