"""Every activation, optimizer and setting trains alike in every path, or that path refuses it."""

import subprocess
import sys

import numpy as np
import pytest

from dashboard.dense.experiments import experiment_of
from dashboard.dense.grouping import kind_of
from dashboard.errors import RefusedError
from dashboard.exports import code
from dashboard.exports.libraries import LIBRARIES
from dashboard.playback.checkpoints import unpack
from dashboard.playback.reels import ReelRequest
from dashboard.replay import replay, values_of
from dashboard.server.work_queue import WORK_QUEUE
from dashboard.settings import training as s
from dashboard.trainer.models import reel
from dashboard.trials.cells import run_whole
from engine.activations import ACTIVATIONS
from engine.optimizers import OPTIMIZERS, Optimizer
from engine.stacked import training as stacked
from engine.state import Hyperparameters

EPOCHS = 6
BASE = f"data=moons&points=40&hidden=3,3&epoch={EPOCHS}"
# Some of these act only beside another setting.
BESIDE = {"order": "&batch=10", "penalty": "&l2=0.1"}
RANDOM = ("batch", "dropout")  # a program draws its own random numbers for these


def other_values(setting):
    others = [text for text in setting.stops if text != setting.default]
    return others if setting.labels else [others[len(others) // 2]]


QUERIES = [
    f"{BASE}{BESIDE.get(setting.key, '')}&{setting.key}={text}"
    for setting in (s.ACTIVATION, *s.HYPERPARAMETERS)
    for text in other_values(setting)
]


def parameters_in_reel(link):
    with WORK_QUEUE.turns(is_low_priority=True):  # only a request in the queue is stacked
        resume = reel(ReelRequest(link=link, until=EPOCHS))["resume"]
    return unpack(resume["parameters"], (-1,))


def loss_of_program(link, capsys):
    exec(code.program(values_of(link), "numpy", EPOCHS), {})
    return float(capsys.readouterr().out.split("train loss ")[1].split()[0])


def test_the_settings_are_the_engines_own():
    assert {setting.key for setting in s.HYPERPARAMETERS} == set(Hyperparameters._fields)
    assert {setting.key for setting in s.HYPERPARAMETERS} <= {setting.key for setting in s.RUN}


@pytest.mark.parametrize("query", [BASE, *QUERIES])
def test_reels_replay_and_trials_agree(query):
    link = f"/playground?{query}"
    alone = experiment_of(values_of(link)).trained(EPOCHS).parameters
    assert np.array_equal(parameters_in_reel(link), alone)
    (run,) = run_whole(values_of(f"/trials?{query}&seeds=1"))
    assert run.train_loss == pytest.approx(replay(link)["train_loss"])


@pytest.mark.parametrize(
    "query", [query for query in (BASE, *QUERIES) if not any(key in query for key in RANDOM)]
)
def test_the_numpy_program_reaches_the_pages_loss_or_is_refused(query, capsys):
    link = f"/playground?{query}"
    hyper = experiment_of(values_of(link)).hyper
    usual = experiment_of(values_of(f"/playground?{BASE}")).hyper
    if any(getattr(hyper, key) != getattr(usual, key) for key in {*hyper._fields} - code.WRITTEN):
        with pytest.raises(RefusedError):
            loss_of_program(link, capsys)
    else:
        assert loss_of_program(link, capsys) == pytest.approx(replay(link)["train_loss"], rel=1e-6)


def signs(g, memory, lr, t):
    return -lr * np.sign(g) / t, memory


def test_a_new_optimizer_is_not_stacked_and_is_never_exported_as_another(monkeypatch, capsys):
    monkeypatch.setitem(OPTIMIZERS, "signs", Optimizer("Signs", "", signs, 0))
    monkeypatch.setitem(s.OPTIMIZER.kind.labels, "signs", "Signs")
    link = f"/playground?{BASE}&optimizer=signs"
    run = experiment_of(values_of(link))
    assert kind_of(run, run.initial_state()) is None
    assert np.array_equal(parameters_in_reel(link), run.trained(EPOCHS).parameters)
    assert loss_of_program(link, capsys) == pytest.approx(replay(link)["train_loss"], rel=1e-6)
    for library in LIBRARIES.keys() - {"numpy"}:
        with pytest.raises(RefusedError, match="cannot write Signs"):
            code.program(values_of(link), library, EPOCHS)


def test_an_activation_with_no_spelling_is_refused(monkeypatch):
    tanh = ACTIVATIONS["tanh"]
    monkeypatch.setitem(
        ACTIVATIONS, "tanh", tanh._replace(spelling=tanh.spelling._replace(keras=""))
    )
    with pytest.raises(RefusedError, match="cannot write tanh for Keras"):
        code.program(values_of("/playground"), "keras", 1)


def test_a_setting_that_a_fast_path_does_not_list_takes_the_plain_step_or_is_refused(monkeypatch):
    monkeypatch.setattr(stacked, "SETTINGS", stacked.SETTINGS - {"l2"})
    monkeypatch.setattr(code, "WRITTEN", code.WRITTEN - {"l2"})
    unused, used = (experiment_of(values_of(f"/playground?l2={l2}")) for l2 in (0, 0.1))
    assert kind_of(unused, unused.initial_state())
    assert kind_of(used, used.initial_state()) is None
    with pytest.raises(RefusedError, match="cannot write l2"):
        code.program(values_of("/playground?changes=5:l2:0.1"), "numpy", 9)


def test_every_pages_record_is_read_without_dash():
    script = "import sys, dashboard.catalog as c; print(len(c.forms()) > 9, 'dash' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True False\n"
