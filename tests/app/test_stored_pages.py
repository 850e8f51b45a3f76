"""Links to lessons and trials keep their numbers. A handed-in challenge is marked from one."""

import json
from pathlib import Path

import pytest

from dashboard.catalog import forms
from dashboard.cli import main
from dashboard.course.facts import facts
from dashboard.replay import replay, values_of
from dashboard.settings import links

FOLDER = Path(__file__).parents[1] / "stored"
FILES = ("pages.json", "more-pages.json", "world-pages.json")
STORED = [json.loads((FOLDER / name).read_text("utf-8")) for name in FILES]


def every(kind):
    return [kept for file in STORED for kept in file.get(kind, ())]


@pytest.mark.parametrize("kept", every("lessons"), ids=lambda kept: kept["link"][:100])
def test_a_lessons_link_gives_the_same_facts(kept):
    link = kept["link"]
    values = links.read(forms()[links.path_of(link)], link)
    found = facts(values) | {"link": link}
    assert values.notices == ()
    assert {name: found[name] for name in kept} == pytest.approx(kept)


@pytest.mark.parametrize("kept", every("trials"))
def test_a_trials_link_gives_the_same_runs(kept, capsys):
    main(["replay", kept["link"], "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    assert [run["test_loss"] for run in told["runs"]] == pytest.approx(kept["test_loss"])


@pytest.mark.parametrize("kept", every("cards"), ids=lambda kept: kept["link"][:100])
def test_a_link_with_a_model_card_gives_the_same_groups(kept):
    told = replay(kept["link"])
    assert told["notices"] == []
    for name, scores in kept["groups"].items():
        assert told["groups"][name] == pytest.approx(scores)
    assert values_of(kept["link"]).texts["purpose"] == kept["purpose"]
