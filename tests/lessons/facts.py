"""What is true of a lesson's page with some settings, under the names that `expect` uses."""

from dashboard.lessons.blocks import Step
from dashboard.lessons.stored import trained
from dashboard.runs.apples import orchard, specimen_of
from dashboard.runs.experiments import experiment_of
from dashboard.runs.reports import check_up, summary
from dashboard.runs.specimens import straightest
from dashboard.runs.tallies import records, runs_table, tally
from dashboard.runs.trials import run_whole
from dashboard.settings.training import EPOCH
from dashboard.widgets import matrix
from dashboard.widgets import orchard as orchard_widget
from dashboard.widgets.notation import figure, pair
from engine.forward import trace
from engine.trials import whole_circles


def of_scene(name):
    specimen = trained(name)
    return {
        "correct": specimen.correct,
        "line": straightest(specimen.points, specimen.window).correct,
        "circles": specimen._replace(points=whole_circles()).right.mean(),
    }


def of_run(values):
    run = experiment_of(values)
    state = run.advance(run.begin(), values[EPOCH])
    copies = sum(map(len, check_up(run, state)["copies"]))
    return summary(run, state) | {"distinct": sum(run.network.hidden) - copies}


def facts(lesson, block):
    values, path = lesson.values(block.set), lesson.form.path
    if path in {"/neuron", "/xor"}:
        scores = ", ".join(map(figure, orchard(values).heights))
        return orchard_widget.view(values)["readouts"] | {"scores": scores}
    if path == "/matrix":
        network, parameters, points, _ = specimen_of(values)
        layer = trace(network, parameters, points.x)[0]
        places = {name: ", ".join(map(pair, x.T)) for name, x in (("z", layer.z), ("h", layer.a))}
        return matrix.view(values)["readouts"] | places
    if path == "/bend":
        step = (
            block if isinstance(block, Step) else lesson.every(Step)[int(values.texts["step"]) - 1]
        )
        return of_scene(step.scene)
    if path == "/trials":
        return records(tally(values, runs_table(values, run_whole(values))))[-1]
    return of_run(values)


def holds(fact, expected):
    if ".." not in expected:
        return str(fact).split() == expected.split()
    low, high = map(float, expected.split(".."))
    return low <= float(str(fact).split()[0]) <= high
