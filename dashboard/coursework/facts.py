"""What is true of a lesson's page, under the names that challenges and experiments use."""

import math
import threading
from collections.abc import Callable

from cachetools import LRUCache, cached

from dashboard.formats import figure, pair
from dashboard.lesson_maths.apples import CLASS_NAMES, scene_of
from dashboard.lesson_maths.backprop_exercise import backprop_facts
from dashboard.lesson_maths.card_pictures import model_on_show
from dashboard.lesson_maths.descent import descent_facts
from dashboard.lesson_maths.digits import accuracy_when_moved, has_every_pixel
from dashboard.lesson_maths.flagging import flagging
from dashboard.lesson_maths.matrix import matrix_facts
from dashboard.lesson_maths.own_line import moons_cut_by
from dashboard.lesson_maths.start import crate_scene
from dashboard.lessons.blocks import MAX_QUESTIONS
from dashboard.playback.budget import seconds_to
from dashboard.playback.caching import digest
from dashboard.playback.experiments import experiment_of
from dashboard.playback.inspection import WeightsOnShow, arithmetic_of, trained_weights
from dashboard.playback.messages import Json
from dashboard.playback.reports import network_counts, summary
from dashboard.playback.selection import Point, selected
from dashboard.settings.comparison import LETTERS, is_comparison, panes_of
from dashboard.settings.geometry import ANGLE, MATRIX, SHIFT
from dashboard.settings.overfit import THRESHOLD
from dashboard.settings.setting import Form, Values
from dashboard.settings.training import DATA, EPOCH, SELECT
from engine.analysis.diagnostics import health
from engine.experiment import Snapshot
from engine.forward import trace


def _of_apples(values: Values) -> Json:
    apples = scene_of(values)
    return {
        "correct": apples.model.correct,
        "state": apples.state,
        "scores": ", ".join(map(figure, apples.model.scores)),
        "heights": ", ".join(map(figure, apples.heights)),
        "first_apple": CLASS_NAMES[int(apples.model.predicted[0])],
    }


def _of_matrix(values: Values) -> Json:
    network, parameters, points, _ = model_on_show(values)
    layer = trace(network, parameters, points.x)[0]
    places = {name: ", ".join(map(pair, x.T)) for name, x in (("z", layer.z), ("h", layer.a))}
    arrows = {"yellow_arrow": pair(layer.W[:, 0]), "blue_arrow": pair(layer.W[:, 1])}
    return matrix_facts([values[entry] for entry in MATRIX])._asdict() | places | arrows


def _of_run(values: Values, weights: WeightsOnShow) -> Json:
    run, parameters = weights.unpacked()
    state = Snapshot(weights.epoch, parameters, weights.diverged).state(run.hyper)
    found = summary(run, state) | network_counts(run.network)
    found["distinct"] = health(run.network, state.parameters, run.examples).distinct
    if isinstance(point := selected(values[SELECT], run.network), Point):
        found["surest"] = max(arithmetic_of(weights, values, point).probabilities, default=None)
    if THRESHOLD.key in values.texts and (flags := flagging(weights, values[THRESHOLD])):
        found |= flags.facts()
    if values[DATA] in {"digits", "scrambled"} and has_every_pixel(values):
        found["moved_accuracy"] = accuracy_when_moved(weights, values)
    return found


def _of_panes(values: Values) -> Json:
    """Each pane's facts, with its letter before their names, as in b_test_loss."""
    each = zip(LETTERS.lower(), map(facts, panes_of(values)), strict=False)
    return {f"{letter}_{name}": fact for letter, found in each for name, fact in found.items()}


# For each scene that does not train.
SCENE_FACTS: dict[str, Callable[[Values], Json]] = {
    "start": lambda values: {"correct": crate_scene(values).model.correct},
    "bend": lambda values: moons_cut_by(values[ANGLE], values[SHIFT]),
    "neuron": _of_apples,
    "xor": _of_apples,
    "matrix": _of_matrix,
    "descent": descent_facts,
    "backprop": backprop_facts,
}


def trains(values: Values) -> bool:
    return SELECT.key in values.texts and EPOCH.key in values.texts


def training_seconds(values: Values, epoch: int) -> float:
    """The estimated time to train the page's run this far, or all of its panes."""
    runs = panes_of(values) if is_comparison(values) else [values]
    return sum(seconds_to(experiment_of(run), epoch) for run in runs)


def facts(values: Values, weights: WeightsOnShow | None = None) -> Json:
    """Each setting is a fact too. Without the `weights` on show, a run is trained to its epoch."""
    scene = values.form.lesson.front.scene if values.form.lesson else ""
    if scene in SCENE_FACTS:
        return {**values.texts, **SCENE_FACTS[scene](values)}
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


def holds(fact: object, expected: str) -> bool:
    """`expected` is exact text, or a range. `fact` may be a number, or the text of its readout."""
    ends = bounds(expected)
    if not ends:
        return str(fact).split() == expected.split()
    text = str(fact).partition(" ")[0].replace("−", "-")
    rounding = 0.0005 if text.endswith("%") else 0
    try:
        number = float(text.removesuffix("%")) / (100 if rounding else 1)
    except ValueError:
        return False
    return ends[0] - rounding <= number <= ends[1] + rounding
