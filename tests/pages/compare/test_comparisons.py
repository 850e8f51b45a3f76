"""Two or three runs side by side: their link, their reels, their controls and their trial."""

import json
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import binomtest

from dashboard.cli import main
from dashboard.dense.comparison_reels import (
    PanesCheckpoint,
    PanesRequest,
    comparison_link,
    comparison_reel,
)
from dashboard.dense.comparison_setup import describe_comparison, what_differs
from dashboard.lesson_format.blocks import Comparison
from dashboard.pages.compare.actions import AddPane, MatchPanes, RemovePane
from dashboard.playback.checkpoints import unpack
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.settings.comparison import panes_of
from dashboard.settings.own import Own
from dashboard.trainer.comparison import embedded
from dashboard.trainer.comparison_changes import ComparisonChange, OpenPane, change_for
from dashboard.trainer.dense_changes import NextSeed
from dashboard.trainer.run_changes import Position
from dashboard.trials.cells import checked_cells, run_whole
from dashboard.trials.summary import luck_verdict, runs_table
from dashboard.ui.actions import OpenOn, Undo
from dashboard.ui.form_state import FormState
from engine.analysis.trials import chance_of_split

STORED = json.loads((Path(__file__).parents[2] / "stored/compare.json").read_text())
OWN = Own(x1=[0, 1, 0, 1], x2=[1, 0, 0, 1], y=[0, 1, 0, 1]).text


def changed(link, *actions, epoch=0, **patch):
    change = change_for(FormState.of(values_of(link)), Position(epoch=epoch, linked=epoch))
    change.apply(patch, [], [action.with_changes(number=n) for n, action in enumerate(actions, 1)])
    return change


def link_after(*given, **more):
    return links.write(changed(*given, **more).values)


def reels_to(link, until, **more):
    """As the player asks for them: each goes on from where the last ran out."""
    link, resume, found = comparison_link(values_of(link)), None, []
    while not resume or resume.epoch < until:
        found.append(comparison_reel(PanesRequest(link=link, resume=resume, until=until, **more)))
        resume = PanesCheckpoint(**found[-1]["resume"])
    return found


def row(reels, name):
    parts = [unpack(it["scores"][name], (-1,), np.inf) for it in reels if it["epochs"]]
    return np.concatenate(parts)


def test_compare_in_the_playground_clones_the_experiment_at_its_epoch():
    link = "/playground?data=moons&hidden=4&changes=5:lr:0.1"
    opened = changed(link, OpenOn(path="/compare"), epoch=20).go
    assert opened == "/compare?data=moons&hidden=4&changes=5:lr:0.1&epoch=20"
    losses = [pane["test_loss"] for pane in replay(opened)["panes"]]
    assert losses == [replay(link, 20)["test_loss"]] * 2


@pytest.mark.parametrize(
    ("query", "patch", "after"),
    [
        ("", {"lr": "0.1"}, "b=lr:0.1"),
        ("side=a", {"lr": "0.1"}, "lr=0.1&b=lr:0.03&side=a"),
        ("b=lr:0.1&side=all", {"hidden": ""}, "hidden=&b=lr:0.1&side=all"),
        ("b=lr:0.1&side=all", {"lr": "1"}, "lr=1&side=all"),
        ("b=lr:0.1", {"hidden": ""}, "b=hidden:none;lr:0.1"),
        ("lr=0.1&b=lr:1", {"lr": "0.1"}, "lr=0.1"),
        ("b=lr:0.1", {"side": "a"}, "b=lr:0.1&side=a"),
        ("names=Old;New", {"seed": "2"}, "b=seed:2"),
        ("data=iris&inputs=petal_w", {"data": "xor"}, "b=data:xor;inputs:none"),
    ],
)
def test_a_control_changes_the_chosen_pane_alone(query, patch, after):
    assert link_after(f"/compare?{query}", **patch).endswith(after)
    assert changed(f"/compare?{query}", **patch).notices == []


def test_the_controls_show_the_chosen_pane_and_a_change_keeps_the_epoch():
    change = changed("/compare?b=hidden:3;seed:4", NextSeed(key="seed"), epoch=50)
    assert (
        ComparisonChange.on_controls(change.values).texts["seed"],
        change.state().for_browser["hidden"],
    ) == ("5", "3")
    assert (change.restart, change.seek) == (True, 50)
    assert (
        ComparisonChange.on_controls(changed("/compare?b=hidden:3", side="a").values).texts[
            "hidden"
        ]
        == "8,8"
    )


def test_typed_weights_that_no_longer_fit_go_from_that_pane_and_can_be_brought_back():
    change = changed("/compare?changes=0:b1.8:2,5:lr:1", hidden="2")
    kept = [pane.texts["changes"] for pane in panes_of(change.values)]
    assert kept == ["0:b1.8:2,5:lr:1", "5:lr:1"]
    assert (bool(change.lost), change.undo) == (True, {"changes": "0:b1.8:2,5:lr:1"})


def test_panes_can_be_added_matched_removed_and_opened():
    link = "/compare?b=lr:1"
    assert link_after(link, AddPane()) == "/compare?panes=3&b=lr:1&c=lr:1&side=c"
    assert link_after(link, AddPane(), RemovePane()) == link
    assert link_after(link, MatchPanes()) == "/compare"
    assert link_after(link, MatchPanes(), Undo()) == link
    assert changed(link, OpenPane(index=1), epoch=7).go == "/playground?lr=1&epoch=7"


def test_own_points_stay_in_the_link_while_any_pane_uses_them():
    link = link_after(f"/compare?data=own&side=a#own={OWN}", data="xor")
    assert [pane["rows"] for pane in replay(link)["panes"]] == [400, 4]


@pytest.mark.parametrize(
    ("query", "kept", "words"),
    [
        ("b=lr:fast;seed:2", "seed:2", "value for lr"),
        ("b=lr:99", "lr:10", "value for lr"),
        ("b=colour:red", "", "colour:red"),
        ("b=hidden", "", "not a setting and its value"),
        ("b=data:iris;output:tanh", "data:iris", "In B, output"),
        ("c=lr:1", "", "no third pane"),
    ],
)
def test_a_bad_difference_is_named_and_the_rest_are_kept(query, kept, words):
    values = values_of(f"/compare?{query}")
    assert (values.texts["b"], words in values.notices[0]) == (kept, True)


@pytest.mark.parametrize(
    ("differences", "words"),
    [
        ("", "Nothing differs"),
        ("lr:1", "One thing differs: Learning rate."),
        ("lr:1;hidden:2", "2 things differ: Hidden layers and Learning rate."),
        ("seed:1", "One thing differs: Weight seed. So any gap is luck."),
        ("output:tanh", "different scales"),
    ],
)
def test_the_page_names_what_differs(differences, words):
    assert words in what_differs(panes_of(values_of(f"/compare?b={differences}")))


@pytest.mark.parametrize(("slow", "until"), [("hidden:16,16", 400), ("points:2000;batch:1", 2)])
def test_panes_keep_in_step_and_each_is_the_run_that_it_would_be_alone(slow, until):
    link = f"/compare?panes=3&b={slow}&c=dropout:0.1;changes:1:lr:0.1"
    reels = reels_to(link, until)
    assert len(reels) > 1
    assert [epoch for reel in reels for epoch in reel["epochs"]] == list(range(until + 1))
    for letter, alone in zip("abc", replay(link, until)["panes"], strict=True):
        assert row(reels, f"{letter}_test_loss")[-1] == alone["test_loss"]


def test_a_pane_that_diverges_says_so_and_the_other_goes_on():
    link = "/compare?optimizer=sgd&output=linear&activation=relu&b=lr:10"
    reels = reels_to(link, 60, stride=10)
    texts = reels[-1]["checks"][-1]["readouts"]
    assert (texts["a_trouble"], texts["b_status"]) == ("", "diverged")
    assert row(reels, "a_train_loss")[-1] == replay(link, 60)["train_loss"]


@pytest.mark.parametrize(
    "query",
    [
        "b=hidden:none",
        "b=hidden:2;lr:0.1;penalty:shrink;l2:0.1",
        "data=iris&inputs=petal_w&b=data:wine;inputs:none",
        "panes=3&b=data:wave&c=changes:1:lr:1",
        "hide_test=1&validation=0.2&b=l2:0.1",
    ],
)
def test_the_trial_of_a_comparison_starts_with_its_very_runs(query):
    trial = values_of(changed(f"/compare?{query}", OpenOn(path="/trials"), epoch=4).go)
    assert (trial.notices, trial.texts["reseed"]) == ((), "both")
    firsts = [run for run in run_whole(trial.with_changes(seeds="2")) if run.seed == 0]
    wanted = [pane["train_loss"] for pane in replay(f"/compare?{query}", 4)["panes"]]
    assert [run.train_loss for run in firsts] == pytest.approx(wanted)


def test_a_long_comparison_gets_fewer_seeds_and_not_a_refusal():
    trial = values_of(
        changed("/compare?points=500&b=hidden:16,16,16", OpenOn(path="/trials"), epoch=20_000).go
    )
    assert trial.texts["seeds"] != "20"
    assert len(checked_cells(trial)) == 2


@pytest.mark.parametrize(("wins", "losses"), [(10, 10), (14, 6), (0, 20), (3, 1), (61, 39)])
def test_the_sign_test_is_scipys(wins, losses):
    assert chance_of_split(wins, losses) == pytest.approx(binomtest(wins, wins + losses).pvalue)


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("vary=hidden&values=none;8", "Probably not luck. Of 8 starts, “none” won 0 and “8” won 8"),
        ("vary=hidden&values=none;8&judge=test_loss", "“none” won 0 and “8” won 8"),
        ("vary=hidden&values=none;8&seeds=3", "It could be luck"),
        ("vary=several&values=none|order:fixed", "scored the same"),
    ],
)
def test_a_trial_of_two_says_whether_it_is_luck(query, words):
    trial = values_of(f"/trials?data=rings&epoch=60&seeds=8&{query}")
    runs = runs_table(trial, run_whole(trial))
    assert words in luck_verdict(trial, runs)
    assert luck_verdict(trial, runs[:-1]) == ""


def test_a_trial_of_three_has_a_stricter_verdict_for_each_pair():
    def verdicts(values):
        trial = values_of(f"/trials?data=rings&epoch=60&seeds=6&vary=hidden&values={values}")
        return luck_verdict(trial, runs_table(trial, run_whole(trial))).split("\n")

    # Six wins of six come by chance 1 time in 32: under 5%, but over a third of it.
    assert verdicts("none;8")[0].startswith("Probably not luck. Of 6 starts, “none” won 0")
    first, *others = verdicts("none;8;12")
    assert first.startswith("It could be luck. Of 6 starts, “none” won 0 and “8” won 6")
    assert len(others) == 2


def test_the_command_tells_of_every_pane(capsys):
    main(["replay", "/compare?b=hidden:2&epoch=1"])
    assert capsys.readouterr().out.split("Pane B")[1].split()[:4] == [
        "epoch",
        "1",
        "parameters",
        "9",
    ]
    main(["replay", "/compare?b=hidden:2&epoch=1", "--csv"])
    assert len(capsys.readouterr().out.splitlines()) == 3


@pytest.mark.parametrize("kept", STORED, ids=lambda kept: kept["link"])
def test_stored_links_keep_their_numbers(kept):
    told = replay(kept["link"])
    assert told["notices"] == []
    assert [it["test_loss"] for it in told["panes"]] == pytest.approx(kept["test_loss"], rel=1e-7)


def test_one_legend_never_gives_a_pane_the_class_names_of_another():
    def keys(link):
        readouts = describe_comparison(values_of(link))["readouts"]
        return [readouts[f"class{label}"] for label in range(3)]

    assert keys("/compare?data=iris") == ["setosa", "versicolor", "virginica"]
    assert keys("/compare?data=iris&b=data:penguins") == ["class 0", "class 1", "class 2"]


def test_an_embedded_comparison_that_cannot_run_says_why():
    shown = embedded(Comparison(caption="Mine", set="b=data:own"), 0)
    assert "points are incomplete" in str(shown)
