"""Scores by group, and new cases, held to a count made from the saved predictions."""

import io
import json

import numpy as np
import pandas as pd
import pytest

from dashboard.cli import main
from dashboard.dense.cases import case_answer, case_inputs, unusual_inputs
from dashboard.dense.inspection import trained_weights
from dashboard.exports.data_csv import data_csv
from dashboard.replay import replay, values_of
from dashboard.settings import links
from dashboard.settings.groups import input_columns
from dashboard.settings.sources import table_in
from dashboard.tables.picking import Choice
from dashboard.tables.points import with_file
from engine.data.tables import MISSING
from tests.support.tables import as_text

LINK = "/playground?hidden=&epoch=100"


def two_towns(count, header=("marks", "town", "passed")):
    """High marks pass in the large town, and low marks in the small one. Some name no town."""
    marks, rows = np.random.RandomState(0).uniform(0, 100, count).round(1), []
    for number, mark in enumerate(marks):
        town = "Small" if number % 5 == 0 else "" if number % 17 == 0 else "=Large"
        rows.append([mark, town, "yes" if (mark > 50) != (town == "Small") else "no"])
    return as_text(rows, header=header)


def told(capsys, *arguments):
    main(["replay", *map(str, arguments), "--json"])
    return json.loads(capsys.readouterr().out)[0]


def counted_from_saved_data(values, column):
    text = data_csv(values, *trained_weights(values).unpacked())
    saved = pd.read_csv(io.StringIO(text), keep_default_na=False)
    tested = saved[saved["set"] == "test"]
    is_right = tested["prediction"] == tested.iloc[:, -1]
    return is_right.groupby(tested[column].str.lstrip("'").replace("", MISSING)).mean().to_dict()


@pytest.mark.parametrize("count", [200, 900], ids=["in the link", "in its file"])
def test_a_good_score_hides_a_group_and_the_command_shows_it(count, tmp_path, capsys):
    (file := tmp_path / "towns.csv").write_text(two_towns(count))
    result = told(capsys, LINK, "--data", file, "--columns", "marks,passed", "--group", "TOWN")
    groups = result["groups"]
    assert sum(each["rows"] for each in groups.values()) == count
    assert groups["Small"]["rows"] == count // 5
    assert groups["Small"]["test_accuracy"] < 0.2 < 0.7 < result["test_accuracy"]
    right = sum(each["test_accuracy"] * each["test_rows"] for each in groups.values())
    assert right / sum(each["test_rows"] for each in groups.values()) == pytest.approx(
        result["test_accuracy"]
    )

    choice = Choice(inputs=(0,), label=2, group=1)
    values = with_file(values_of(LINK), file.read_bytes(), choice)
    again = told(capsys, links.write(values), *["--data", file] * (count > 500))
    assert again["groups"] == groups
    wanted = {name: each["test_accuracy"] for name, each in groups.items()}
    assert counted_from_saved_data(values, "town") == pytest.approx(wanted)


@pytest.mark.parametrize("more", ["", "&data_seed=3&holdout=0.5", "&validation=0.2"])
def test_the_groups_follow_their_rows_into_any_split(more):
    link = f"/playground?data=penguins&inputs=body_mass_g&hidden=&epoch=20&group=island{more}"
    groups = replay(link)["groups"]
    assert {name: each["rows"] for name, each in groups.items()} == {
        "Biscoe": 167,
        "Dream": 124,
        "Torgersen": 51,
    }
    wanted = {name: each["test_accuracy"] for name, each in groups.items()}
    assert counted_from_saved_data(values_of(link), "island") == pytest.approx(wanted)


def test_hidden_test_rows_stay_hidden_in_every_group():
    groups = replay("/playground?data=penguins&epoch=5&group=sex&hide_test=1")["groups"]
    assert {(each["test_rows"], each["test_accuracy"]) for each in groups.values()} == {(0, None)}


@pytest.mark.parametrize(
    ("link", "why"),
    [
        ("?data=penguins", "no column “colour” to group by. There are: island, sex"),
        ("?data=moons", "It needs a table"),
        ("/filters", "does not train on a table"),
        ("/trials?data=iris", "for one run"),
    ],
)
def test_a_group_that_is_not_there_says_why(link, why):
    with pytest.raises(SystemExit, match=why):
        main(["replay", link, "--group", "colour"])


def test_a_new_case_is_answered_in_the_tables_own_words():
    values = with_file(
        values_of("/playground?hidden=8,8&activation=relu&epoch=500"), two_towns(200).encode()
    )
    table, trained = table_in(values), trained_weights(values).unpacked()

    def answer(*case):
        return case_answer(values, table, *trained, case_inputs(table, case))

    towns = input_columns(table)[1].options
    assert answer(90, towns.index("Small")).startswith("passed: no, ")
    assert answer(10, towns.index("Small")).startswith("passed: yes, ")
    assert unusual_inputs(values, table, case_inputs(table, (90, 0))) == []
    (warning,) = unusual_inputs(values, table, case_inputs(table, (900, 0)))
    assert warning.startswith("The table's marks is from 0.")
