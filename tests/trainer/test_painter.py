"""The forward pass that paints is the one rule written twice. These hold it to the engine's."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

from dashboard.course.stored import trained
from dashboard.dense.experiments import open_experiment
from dashboard.dense.fixed_model import FixedModel
from dashboard.dense.planes import whole_plane
from dashboard.dense.setup import describe_model, describe_network, packed
from dashboard.scenes.stored_networks.model import stored_stages
from engine.activations import ACTIVATIONS
from engine.analysis.stages import stages
from engine.data.datasets import Points, square
from engine.data.features import FEATURES
from engine.forward import trace
from engine.network import Network


def in_node(job, given):
    command = ["node", Path(__file__).with_name("painter.mjs")]
    done = subprocess.run(
        command, input=json.dumps([job, given]), capture_output=True, text=True, check=True
    )
    return json.loads(done.stdout)


def check(drawn, model):
    exact = stages(model.network, model.parameters, model.points.x)
    for stop, stage in zip(drawn["stops"][-len(exact) :], exact, strict=True):
        if len(stage.x) <= 3:
            np.testing.assert_allclose(np.array(stop).T[: len(stage.x)], stage.x, atol=1e-5)
    np.testing.assert_allclose(drawn["heights"], model.scores, atol=1e-4)


@pytest.mark.parametrize("outputs", [1, 3])
@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_the_painters_forward_pass_is_the_engines(activation, outputs):
    network, random = (
        Network((*FEATURES, "x3"), (5, 9, 2), activation, outputs=outputs),
        np.random.RandomState(0),
    )
    parameters, x = random.randn(network.size), 3 * random.randn(3, 20)
    given = describe_network(network, whole_plane(square(1))) | {
        "parameters": parameters.tolist(),
        "x": x.tolist(),
    }
    exact = np.vstack([layer.a for layer in trace(network, parameters, x)])
    np.testing.assert_allclose(in_node("forward", given), exact, atol=1e-10)


@pytest.mark.parametrize("name", ["moons", "lifted"])
def test_delivered_stages_are_drawn_where_the_engine_put_them(name):
    check(in_node("delivered", stored_stages(name)), trained(name))


@pytest.mark.parametrize("query", ["", "1", "3,2", "8,8", "&features=x1,x1sq,x2sq,sinx2"])
def test_live_stages_are_the_engines_and_the_side_of_the_cut_is_the_prediction(query):
    run = open_experiment(f"?points=40&hidden={query}")
    parameters = run.advance(run.initial_state(), 50).parameters
    model = FixedModel(run.network, parameters, run.data.train, run.data.window)
    described = describe_model(model)
    check(in_node("traced", {"model": described, "parameters": parameters.tolist()}), model)
    assert ("projected" in described["stages"][-1]["axes"][0]) == (run.network.widths[-2] > 3)


def test_measurements_with_few_values_are_sent_smaller_and_come_out_the_same():
    random = np.random.RandomState(0)
    x = np.array([np.resize(random.randn(levels), 1000) for levels in (1, 17, 256, 257, 1000)])
    sent = packed(Points(x, np.zeros((1, 1000))))
    np.testing.assert_array_equal(in_node("points", sent), x.astype(np.float32))
    assert len(json.dumps(sent["x"][1])) < 0.3 * len(sent["x"][-1])
