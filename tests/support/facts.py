"""What is true of a lesson's block. Trials and stored networks have facts for the tests alone."""

from dashboard.catalog import forms
from dashboard.course import facts as on_page
from dashboard.course.stored import trained
from dashboard.dense.fixed_model import best_single_neuron
from dashboard.lesson_format.blocks import Step
from dashboard.settings import links
from dashboard.trials.cells import run_whole
from dashboard.trials.summary import runs_table, summarise
from engine.analysis.trials import dense_circles


def values_of(lesson, block):
    return links.read(forms()[lesson.path], "?" + block.set)


def of_scene(name):
    model = trained(name)
    return {
        "correct": model.correct,
        "line": best_single_neuron(model.points, model.window).correct,
        "circles": model._replace(points=dense_circles()).right.mean(),
    }


def facts(lesson, block):
    values, scene = values_of(lesson, block), lesson.front.scene
    if scene == "bend":
        steps = lesson.every(Step)
        return of_scene((block if block in steps else steps[int(values.texts["step"]) - 1]).scene)
    if scene == "trials":
        return summarise(values, runs_table(values, run_whole(values)))[-1]
    return on_page.facts(values)
