import base64

import numpy as np
import pytest

from dashboard.dense.comparison_reels import PanesRequest
from dashboard.dense.experiments import open_experiment
from dashboard.errors import RefusedError
from dashboard.messages import pack
from dashboard.playback.checkpoints import unpack
from dashboard.playback.reels import PASSED_NUMBERS, ReelRequest
from dashboard.replay import replay
from dashboard.trainer.models import reel


def play(link, until, **more):
    reels = [reel(ReelRequest(link=link, until=until, **more))]
    while (end := reels[-1]["resume"])["epoch"] < until and not end["diverged"]:
        reels.append(reel(ReelRequest(link=link, until=until, resume=end, **more)))
    return reels


@pytest.mark.parametrize(
    ("link", "until"),
    [
        ("?changes=0:b3.1:1,90:lr:0.1,200:w1.1.1:2,300:dropout:0.1", 600),
        ("?batch=1&points=1500&hidden=4", 2),
    ],
)
def test_reels_show_every_epoch_once_and_end_where_one_long_run_does(link, until):
    reels, experiment = play(link, until), open_experiment(link)
    assert len(reels) > 1
    assert [epoch for each in reels for epoch in each["epochs"]] == list(range(until + 1))
    whole = experiment.advance(experiment.initial_state(), until).parameters
    np.testing.assert_array_equal(unpack(reels[-1]["resume"]["parameters"], whole.shape), whole)


def test_a_reel_scores_as_replay_does():
    last = play("?data=moons", 40)[-1]
    told = replay("/playground?data=moons&epoch=40")
    for name in ("train_loss", "test_loss", "train_accuracy", "test_accuracy"):
        score = np.frombuffer(base64.urlsafe_b64decode(last["scores"][name]))[-1]
        assert score == pytest.approx(told[name])
    assert last["readouts"]["train_loss"][-1] == f"{told['train_loss']:.4f}"
    assert np.sum(last["readouts"]["confusion"][-1]) == 200


def test_each_frame_says_whether_it_meets_the_goal():
    readouts = play("?goal=epoch>=2,parameters<200", 3)[0]["readouts"]
    assert (readouts["goal0"], readouts["goal1"]) == ([*"○○✓✓"], [*"✓✓✓✓"])
    assert readouts["goal"] == ["Goal not met"] * 2 + ["Goal met"] * 2


def test_a_diverged_run_ends_on_a_finite_frame_that_says_so():
    last = play("?activation=linear&optimizer=sgd&lr=10", 500)[-1]
    assert last["checks"][-1]["status"] == "diverged"
    assert np.isfinite(np.frombuffer(base64.urlsafe_b64decode(last["parameters"]), "<f4")).all()


@pytest.mark.parametrize(
    "damage",
    [
        {"parameters": "AAAA"},
        {"parameters": pack(np.full(105, np.nan), "<f8")},
        {"memory": []},
        {"batch": 5},
        {"diverged": [False, False]},
    ],
)
def test_a_damaged_resume_state_is_refused(damage):
    resume = play("?", 1)[-1]["resume"] | damage
    with pytest.raises(RefusedError):
        reel(ReelRequest(link="?", until=5, resume=resume))


@pytest.mark.parametrize(
    ("kind", "link", "size"),
    [(ReelRequest, "?hidden=16,16", 337), (PanesRequest, "/compare?hidden=16,16&b=lr%3D0.1", 674)],
)
def test_on_the_way_to_an_epoch_every_frame_is_scored_but_only_some_have_weights(kind, link, size):
    found = reel(kind(link=link, first=100, until=100))
    assert found["epochs"] == list(range(101))
    assert (found["shown"][0], found["shown"][-1]) == (0, 100)
    assert len(found["shown"]) == PASSED_NUMBERS // size
    weights = np.frombuffer(base64.urlsafe_b64decode(found["parameters"]), "<f4").reshape(-1, size)
    middle = found["shown"][10]
    alone = reel(kind(link=link, until=middle))
    assert alone["shown"] == list(range(middle + 1))
    assert base64.urlsafe_b64decode(alone["parameters"]).endswith(weights[10].tobytes())
