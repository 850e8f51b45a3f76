"""Links to lessons and trials keep their numbers. A handed-in challenge is marked from one."""

import json
from pathlib import Path

import pytest

from dashboard.cli import main
from dashboard.coursework.facts import facts
from dashboard.settings import links
from dashboard.settings.forms import FORMS

STORED = json.loads((Path(__file__).parents[1] / "stored/pages.json").read_text("utf-8"))


@pytest.mark.parametrize("kept", STORED["lessons"], ids=lambda kept: kept["link"])
def test_a_lessons_link_gives_the_same_facts(kept):
    link = kept["link"]
    values = links.read(FORMS[links.path_of(link)], link)
    found = facts(values) | {"link": link}
    assert values.notices == ()
    assert {name: found[name] for name in kept} == pytest.approx(kept)


@pytest.mark.parametrize("kept", STORED["trials"])
def test_a_trials_link_gives_the_same_runs(kept, capsys):
    main(["replay", kept["link"], "--json"])
    (told,) = json.loads(capsys.readouterr().out)
    assert [run["test_loss"] for run in told["runs"]] == pytest.approx(kept["test_loss"])
