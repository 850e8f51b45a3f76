"""A second kind of model gets reels, the budget and the player, with no change to the first."""

import numpy as np
import pytest

from dashboard import catalog
from dashboard.playback.budget import BUDGET
from dashboard.playback.checkpoints import Checkpoint
from dashboard.playback.model import FrameScores, Model
from dashboard.playback.reels import ReelRequest
from dashboard.settings import links
from dashboard.settings.kinds import Number
from dashboard.settings.setting import Form, Setting
from dashboard.settings.training import PLAYING
from dashboard.trainer.comparison_changes import change_for
from dashboard.trainer.models import reel
from dashboard.trainer.run_changes import Position
from dashboard.trainer.run_updates import new_run, run_update
from dashboard.ui.form_state import FormState
from engine.state import State

TARGET = Setting("target", "Target", Number(-9, 9), "8", "What the one weight should become.")
FORM = Form("/halving", (TARGET, *PLAYING))
STEP_COST = 1000


class Halving(Model):
    """One weight, which goes half of the way to its target in each epoch."""

    size, frame_cost = 1, 0

    def __init__(self, values):
        self.target = values[TARGET]

    def setup(self, values):
        return {"frame_rate": 60, "readouts": {}}

    def start(self):
        return State(np.zeros(1), ())

    def restore(self, checkpoint):
        return checkpoint.state((1,), memories=0, batches=1)

    def take_turn(self, state, until, most, history, epoch_cost):
        after = State((state.parameters + self.target) / 2, (), state.steps + 1, state.epoch + 1)
        history.append(after)
        return after, STEP_COST + epoch_cost

    def seconds_to(self, epoch):
        return epoch * STEP_COST / 1e6

    def score(self, frames, exact):
        losses = np.array([abs(frame.parameters[0] - self.target) for frame in frames])
        return FrameScores({"train_loss": losses}, {"train_loss": [f"{loss:g}" for loss in losses]})


@pytest.fixture(autouse=True)
def page(monkeypatch):
    record = catalog.Page("dashboard.pages.halving", FORM, model=Halving)
    monkeypatch.setitem(catalog.forms(), FORM.path, FORM)
    monkeypatch.setitem(catalog.pages(), record.name, record)


def test_its_reels_are_cut_to_the_budget_and_go_on_from_their_checkpoint():
    first = reel(ReelRequest(link="/halving", until=1000))
    assert first["readouts"]["train_loss"][:4] == ["8", "4", "2", "1"]
    assert first["epochs"][-1] == BUDGET // STEP_COST
    second = reel(ReelRequest(link="/halving", resume=Checkpoint(**first["resume"]), until=42))
    assert second["epochs"] == [41, 42]


def test_its_link_opens_at_its_epoch():
    update = new_run(links.read(FORM, "?target=4&epoch=2&speed=2"))
    assert update["link"] == "/halving?target=4"
    assert update["reel"]["readouts"]["train_loss"][-1] == "1"


def test_its_own_setting_starts_it_afresh_and_a_view_setting_does_not():
    def after(**patch):
        change = change_for(FormState.of(links.read(FORM, "")), Position(epoch=5, linked=5))
        change.apply(patch, [], [])
        return run_update(change)

    assert after(speed="2") is None
    assert after(target="2")["reel"]["readouts"]["train_loss"] == ["2"]
