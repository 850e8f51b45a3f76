"""What is true of a lesson's block. Trials and stored networks have facts for the tests alone."""

import numpy as np

from dashboard.catalog import forms
from dashboard.course import facts as on_page
from dashboard.course.stored import trained
from dashboard.dense.fixed_model import best_single_neuron
from dashboard.formats import pair
from dashboard.pages.bend.model import places_at_stages
from dashboard.settings import links
from dashboard.trials.cells import run_whole
from dashboard.trials.summary import runs_table, summarise
from engine.analysis.trials import dense_circles


def values_of(lesson, block):
    return links.read(forms()[lesson.path], "?" + block.set)


def of_move(step):
    """What the picture shows at the end of a step through a stored network."""
    model, (start, end) = trained(step.scene), step.stages
    places = places_at_stages(model, model.points.x)
    ends_and_middle = places_at_stages(model, np.array([[-1.0, 0, 1], [0.5, 0.5, 0.5]]))[end]
    is_straight = np.allclose(ends_and_middle.mean(axis=1), ends_and_middle[:, 1])
    found = {"grid": "straight" if is_straight else "curved", "dimensions": len(places[end])}
    if places[end].shape == places[start].shape:
        found["moved"] = pair((places[end] - places[start]).mean(axis=1))
    if "best_after" in step.expect:
        moved = model.points._replace(x=places[end])
        found["best_after"] = best_single_neuron(moved, model.window).correct
    return found | {
        "furthest": np.abs(places[end]).max(),
        "correct": model.correct,
        "line": best_single_neuron(model.points, model.window).correct,
        "circles": model._replace(points=dense_circles()).right.mean(),
    }


def facts(lesson, block):
    values, scene = values_of(lesson, block), lesson.front.scene
    if scene == "bend":
        return of_move(block)
    if scene == "trials":
        return summarise(values, runs_table(values, run_whole(values)))[-1]
    return on_page.facts(values)
