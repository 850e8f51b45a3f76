"""What is true of a lesson's page with some settings, under the names that `expect` uses."""

from dashboard.formats import figure, pair
from dashboard.lessons.blocks import Step
from dashboard.lessons.stored import trained
from dashboard.playback.apples import fixed_model_of, orchard
from dashboard.playback.experiments import experiment_of
from dashboard.playback.fixed_model import best_single_neuron
from dashboard.playback.reports import diagnose, summary
from dashboard.playback.trial_summary import records, runs_table, summarise
from dashboard.playback.trials import run_whole
from dashboard.settings.training import EPOCH
from dashboard.widgets import matrix
from dashboard.widgets import orchard as orchard_widget
from engine.analysis.trials import dense_circles
from engine.forward import trace


def of_scene(name):
    fixed = trained(name)
    return {
        "correct": fixed.correct,
        "line": best_single_neuron(fixed.points, fixed.window).correct,
        "circles": fixed._replace(points=dense_circles()).right.mean(),
    }


def of_run(values):
    run = experiment_of(values)
    state = run.advance(run.initial_state(), values[EPOCH])
    copies = sum(map(len, diagnose(run, state)["copies"]))
    return summary(run, state) | {"distinct": sum(run.network.hidden) - copies}


def facts(lesson, block):
    values, path = lesson.values(block.set), lesson.form.path
    if path in {"/neuron", "/xor"}:
        scores = ", ".join(map(figure, orchard(values).heights))
        return orchard_widget.view(values)["readouts"] | {"scores": scores}
    if path == "/matrix":
        network, parameters, points, _ = fixed_model_of(values)
        layer = trace(network, parameters, points.x)[0]
        places = {name: ", ".join(map(pair, x.T)) for name, x in (("z", layer.z), ("h", layer.a))}
        return matrix.view(values)["readouts"] | places
    if path == "/bend":
        step = (
            block if isinstance(block, Step) else lesson.every(Step)[int(values.texts["step"]) - 1]
        )
        return of_scene(step.scene)
    if path == "/trials":
        return records(summarise(values, runs_table(values, run_whole(values))))[-1]
    return of_run(values)


def holds(fact, expected):
    if ".." not in expected:
        return str(fact).split() == expected.split()
    low, high = map(float, expected.split(".."))
    return low <= float(str(fact).split()[0]) <= high
