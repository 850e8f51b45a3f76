"""What is true of a lesson's page with some settings, under the names that `expect` uses."""

from dashboard.formats import figure, pair
from dashboard.lessons.blocks import Step
from dashboard.playback.apples import scene_of
from dashboard.playback.card_pictures import model_on_show
from dashboard.playback.digits import accuracy_when_moved
from dashboard.playback.experiments import experiment_link, experiment_of
from dashboard.playback.fixed_model import best_single_neuron
from dashboard.playback.inspection import WeightsOnShow, arithmetic_of
from dashboard.playback.matrix import matrix_facts
from dashboard.playback.messages import pack
from dashboard.playback.reports import diagnose, summary
from dashboard.playback.selection import Point, selected
from dashboard.playback.stored import trained
from dashboard.playback.trial_summary import runs_table, summarise
from dashboard.playback.trials import run_whole
from dashboard.settings import links
from dashboard.settings.forms import FORMS
from dashboard.settings.geometry import MATRIX
from dashboard.settings.training import EPOCH, SELECT
from engine.analysis.trials import dense_circles
from engine.forward import trace


def values_of(lesson, block):
    return links.read(FORMS[lesson.path], "?" + block.set)


def of_scene(name):
    model = trained(name)
    return {
        "correct": model.correct,
        "line": best_single_neuron(model.points, model.window).correct,
        "circles": model._replace(points=dense_circles()).right.mean(),
    }


def of_run(values):
    run = experiment_of(values)
    state = run.advance(run.initial_state(), values[EPOCH])
    copies = sum(int(flags.sum()) for flags in diagnose(run, state).health.copies)
    found = summary(run, state) | {"distinct": sum(run.network.hidden) - copies}
    weights = WeightsOnShow(
        link=experiment_link(values), epoch=state.epoch, parameters=pack(state.parameters, "<f8")
    )
    if isinstance(point := selected(values[SELECT], run.network), Point):
        found["surest"] = max(arithmetic_of(weights, values, point).probabilities, default=None)
    if values.form.path == "/digits":
        found["moved_accuracy"] = accuracy_when_moved(weights, values)
    return found


def facts(lesson, block):
    values, scene = values_of(lesson, block), lesson.front.scene
    if scene in {"neuron", "xor"}:
        apples = scene_of(values)
        scores = ", ".join(map(figure, apples.heights))
        return {"correct": apples.model.correct, "state": apples.state, "scores": scores}
    if scene == "matrix":
        network, parameters, points, _ = model_on_show(values)
        layer = trace(network, parameters, points.x)[0]
        places = {name: ", ".join(map(pair, x.T)) for name, x in (("z", layer.z), ("h", layer.a))}
        return matrix_facts([values[entry] for entry in MATRIX])._asdict() | places
    if scene == "bend":
        steps = lesson.every(Step)
        return of_scene((block if block in steps else steps[int(values.texts["step"]) - 1]).scene)
    if scene == "trials":
        return summarise(values, runs_table(values, run_whole(values)))[-1]
    return of_run(values)


def holds(fact, expected):
    """`fact` may be a number, or the text of its readout."""
    if ".." not in expected:
        return str(fact).split() == expected.split()
    low, high = map(float, expected.split(".."))
    text = str(fact).split()[0].replace("−", "-")
    if text.endswith("%"):  # rounded to a tenth
        return low - 0.0005 <= float(text[:-1]) / 100 <= high + 0.0005
    return low <= float(text) <= high
