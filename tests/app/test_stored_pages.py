"""Links to lessons and trials keep their numbers. A handed-in challenge is marked from one."""

import json
from pathlib import Path

import pytest

from dashboard.catalog import forms
from dashboard.cli import main
from dashboard.course.facts import facts
from dashboard.settings import links

FOLDER = Path(__file__).parents[1] / "stored"
STORED, MORE = (
    json.loads((FOLDER / name).read_text("utf-8")) for name in ("pages.json", "more-pages.json")
)


@pytest.mark.parametrize("kept", STORED["lessons"] + MORE["lessons"], ids=lambda kept: kept["link"])
def test_a_lessons_link_gives_the_same_facts(kept):
    link = kept["link"]
    values = links.read(forms()[links.path_of(link)], link)
    found = facts(values) | {"link": link}
    assert values.notices == ()
    assert {name: found[name] for name in kept} == pytest.approx(kept)


@pytest.mark.parametrize("kept", STORED["trials"] + MORE["trials"])
def test_a_trials_link_gives_the_same_runs(kept, capsys):
    main(["replay", kept["link"], "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    assert [run["test_loss"] for run in told["runs"]] == pytest.approx(kept["test_loss"])
