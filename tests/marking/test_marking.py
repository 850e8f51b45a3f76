import csv
import io
import json
import re
from pathlib import Path

import pytest

from dashboard.cli import main
from dashboard.marking.marks import Progress, assignment_of, mark_slice, mark_whole
from dashboard.marking.ranking import Marked, ranked
from dashboard.replay import values_of
from dashboard.settings import links
from dashboard.tables.writing import as_csv
from tests.support.handing import handed_in

SET = "/playground?data=rings&goal=test_accuracy>=95%,parameters<=20&lock=data,lr,weights"
GOOD = "/playground?data=rings&hidden=4&epoch=200"


def test_the_ranking(tmp_path, capsys):
    class_ = {
        "cut": handed_in(GOOD)[:-30],
        "other data": handed_in("/playground?data=blobs&noise=0&hidden=&epoch=900"),
        "too big": handed_in("/playground?data=rings&epoch=400"),
        "=HYPERLINK(1)": handed_in(GOOD),
        "drifted": handed_in(GOOD.replace("200", "400"), nudge=0.001),
        "plain": "/playground?data=rings&hidden=4&epoch=200",
        "mid-run": handed_in(GOOD + "&changes=9:lr:0.1,9:w1.1.1:2"),
        "nonsense": "https://example.org/cat.gif",
        "endless": "/playground?data=rings&points=2000&batch=1&epoch=20000",
    }
    listed, marks = tmp_path / "class.csv", tmp_path / "marks.csv"
    listed.write_text("".join(f"{name},{link}\n" for name, link in class_.items()))
    main(["replay", "--links", str(listed), "--assignment", SET, "--json", "--csv", str(marks)])
    rows = json.loads(capsys.readouterr().out)
    seen = [(r["rank"], r["name"], r["goal_met"], r["weights"], r["locks_changed"]) for r in rows]
    assert seen == [
        (1, "drifted", True, "unverified", []),
        (2, "=HYPERLINK(1)", True, "verified", []),
        (2, "plain", True, "replayed", []),
        (4, "too big", False, "verified", []),
        (5, "other data", True, "verified", ["data"]),
        (6, "mid-run", True, "verified", ["weights", "lr"]),
        *((None, name, None, None, []) for name in ("cut", "nonsense", "endless")),
    ]
    assert rows[5]["typed_weights"] == ["w1.1.1"]
    assert "cut short" in rows[6]["error"]
    table = list(csv.DictReader(io.StringIO(marks.read_text(encoding="utf-8-sig"))))
    assert (table[1]["rank"], table[1]["name"]) == ("2", "'=HYPERLINK(1)")
    with pytest.raises(SystemExit, match="overwrite"):
        main(["replay", "--links", str(listed), "--csv", str(listed)])


@pytest.mark.parametrize(
    ("rules", "query", "broken"),
    [
        ("hide=play,step", "epoch=1", ["training"]),
        ("hide=play", "epoch=1", []),
        ("lock=layers", "hidden=2,5", []),
        ("lock=layers,neurons", "hidden=8", ["layers"]),
        ("hide=x1x2", "features=x1,x1sq", []),
        ("hide=x1x2", "features=x1x2", ["x1x2"]),
        ("lock=noise", "noise=0.03", []),
        ("lock=noise", "data=blobs", []),
        ("lock=neurons&hidden=8,2", "hidden=8,8", ["neurons"]),
        ("lock=neurons&hidden=8,2", "hidden=8,2,2", []),
        ("lock=lr&changes=50:lr:0.1", "lr=0.1", []),
        ("title=Contest", "output=tanh", []),
        ("lock=output", "output=tanh", ["output"]),
        ("lock=output", "data=slope", []),
        ("rank=parameters", "output=tanh", []),
        ("rank=parameters&goal=test_loss<1", "output=tanh", ["output"]),
        ("lock=stop&stop=5", "epoch=6", ["stop"]),
        ("lock=lr", "epoch=3&changes=9:lr:1", []),
        ("lock=weights&changes=0:b1.1:2", "changes=0:b1.1:2", []),
    ],
)
def test_only_what_was_locked_is_held_against_a_result(rules, query, broken):
    mark = mark_whole(f"/playground?{query}", assignment_of(f"/playground?{rules}"))
    assert mark.locks_changed == broken


def ranking(assignment, **results):
    rules = assignment_of(assignment)
    rows = [
        Marked(name=name, link=link, mark=mark_whole(link, rules)) for name, link in results.items()
    ]
    return ranked(rows, rules).rows


def test_another_output_unit_neither_loses_nor_gains_rank():
    # The same answers: a tanh of z is a sigmoid of 2z. Sharper ones are better on these points.
    typed = "/playground?data=blobs&hidden=&init=zeros&changes=0:w1.1.1:{0},0:w1.1.2:{0}&output={1}"
    rows = ranking(
        "/playground?data=blobs",
        same=typed.format(2, "sigmoid"),
        tanh=typed.format(1, "tanh"),
        sharper=typed.format(2.2, "sigmoid"),
        blunt=typed.format(0.1, "linear"),
    )
    sharper, same, tanh, blunt = rows
    assert (sharper["name"], blunt["name"]) == ("sharper", "blunt")
    same, tanh = sorted((same, tanh), key=lambda row: row["name"])
    assert tanh["test_loss"] < sharper["test_loss"]
    assert tanh["comparable_test_loss"] == pytest.approx(same["test_loss"])
    assert ("assignment's scale" in tanh["notices"][0], same["notices"]) == (True, [])
    on_tanh = mark_whole(same["link"], assignment_of("/playground?output=tanh"))
    assert on_tanh.comparable_test_loss == pytest.approx(tanh["test_loss"])


@pytest.mark.parametrize(
    ("link", "why"),
    [(GOOD, "elsewhere"), ("/playground?lr=1&epoch=1500", "rounding")],
)
def test_unverified_weights_say_whether_rounding_could_explain_them(link, why):
    result, found = handed_in(link, nudge=0.01), None
    while isinstance(found := mark_slice(result, None, found), Progress):
        found = Progress.model_validate_json(found.model_dump_json())
    assert (found.weights, found.mismatch) == ("unverified", why)
    assert "ounding" in found.notices[0]


def test_a_result_is_not_scored_wherever_it_is_cut():
    link = handed_in(GOOD)
    assert [end for end in range(len(link)) if not mark_whole(link[:end], None).error] == []


def test_rows_that_were_not_reached_are_in_the_csv_and_say_so():
    done = Marked(name="A", link=GOOD, mark=mark_whole(GOOD, None))
    text = as_csv(ranked([Marked(name="B", link=GOOD), done], None).rows)
    first, second = csv.DictReader(io.StringIO(text))
    assert (first["name"], first["rank"], second["name"], second["rank"]) == ("A", "1", "B", "")
    assert "marking stopped" in second["error"]


def test_an_interrupted_command_keeps_its_marks(monkeypatch, capsys):
    def first_only(link, assignment):
        if link != GOOD:
            raise KeyboardInterrupt
        return mark_whole(link, assignment)

    monkeypatch.setattr("dashboard.cli.marking.mark_whole", first_only)
    with pytest.raises(SystemExit, match="not marked"):
        main(["replay", GOOD, "/playground?epoch=1", "--assignment", SET, "--json"])
    assert [row["epoch"] for row in json.loads(capsys.readouterr().out)] == [200, None]


GUIDE = (Path(__file__).parents[2] / "dashboard/pages/teachers/assignments.md").read_text(
    encoding="utf-8"
)
SOLUTIONS = [
    {"hidden": "4", "l2": "0.001", "epoch": "300"},
    {"seed": "4", "hidden": "8", "epoch": "300"},
    {"features": "x1,x2,x1x2,sinx1,sinx2", "hidden": "8", "epoch": "500"},
    {"changes": "0:w1.1.1:1,0:w1.1.2:-1,0:w1.2.1:-1,0:w1.2.2:1,0:w2.1.1:1,0:w2.1.2:1,0:b2.1:-1"},
    {"l2": "0.01", "epoch": "1000"},
    {"lr": "0.3", "epoch": "40"},
    {"l2": "0.01", "epoch": "1000"},
    {"features": "x1sq,x2sq", "epoch": "400"},
    {"hidden": "4", "epoch": "200"},
    {"l2": "0.0003", "epoch": "600"},
    {"changes": "0:w1.1.1:0.5,0:w2.1.1:1", "epoch": "1"},
]


@pytest.mark.parametrize(
    ("link", "solution"),
    list(zip(re.findall(r"^/playground\S+", GUIDE, re.MULTILINE), SOLUTIONS, strict=True)),
    ids=range(1, 12),
)
def test_each_ready_assignment_can_be_solved_within_its_locks(link, solution):
    assignment = assignment_of(link)
    assert (assignment.notices, assignment.refusal) == ((), "")
    assert "cut short" in assignment_of(link[:-9]).refusal
    assert not mark_whole(link, assignment).goal_met
    mark = mark_whole(handed_in(links.write(values_of(link).with_changes(**solution))), assignment)
    assert (mark.error, mark.locks_changed, mark.weights) == (None, [], "verified")
    assert mark.goal_met is (True if "goal=" in link else None)
