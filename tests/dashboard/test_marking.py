import csv
import io
import json
import re
from pathlib import Path
from urllib.parse import quote

import pytest

from dashboard.cli import main
from dashboard.marking.marks import assignment_of, mark_whole
from dashboard.marking.roster import entries_of
from dashboard.playback.replay import values_of
from dashboard.settings import links
from tests.dashboard.handing import handed_in
from tests.dashboard.tables import as_workbook

SET = "/playground?data=rings&goal=test_accuracy>=95%,parameters<=20&lock=data,lr,weights"
GOOD = "/playground?data=rings&hidden=4&epoch=200"
LINKS = [handed_in(GOOD), "https://class.example/playground?epoch=5&hidden=8,8"]
NAMES = ["Team Ä", "Team B"]


@pytest.mark.parametrize(
    "form",
    [
        "{0},{1}",
        '{0},"{1}"',
        "{0};{1};late",
        "{0}\t{1}",
        "{0} {1}",
        "{0}: <{1}>",
        "{1},{0}",
        "{0} - {1}.",
        '"{0} {1}',
        "{0}\n{1}",
        "{0} “{1}”!",
        "{0},https://lms.example/?id=5,{1}",
    ],
)
def test_a_list_as_people_type_it(form):
    text = "\r\n\r\n".join(map(form.format, NAMES, LINKS))
    assert entries_of(text.encode("utf-8-sig")) == list(zip(NAMES, LINKS, strict=True))


def test_a_spreadsheet_from_a_form():
    rows = [["Week 3"], ["Time", "Your name", "Result link", "Comment"]]
    rows += [["10:02", name, link, "none"] for name, link in zip(NAMES, LINKS, strict=True)]
    rows += [["10:09", "Team C"]]
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    for content in (as_workbook(rows), text.getvalue().encode("utf-16")):
        assert entries_of(content) == [*zip(NAMES, LINKS, strict=True), ("Team C", "")]


def test_every_link_is_marked_however_it_came():
    first, second = LINKS[0], handed_in("/playground?hidden=2")
    wrapped = f"https://filter.example/?url={quote(first, safe='')}&data=05"
    text = f"Name,Result\nA,{SET},{first},{second}\nB,{wrapped}\nC,{first[8:]}"
    assert entries_of(text.encode()) == [
        ("A", first),
        ("A", second),
        ("B", first),
        ("C", first[8:]),
    ]
    assert entries_of(as_workbook([["A", first]], [["B", second]])) == [("A", first), ("B", second)]
    assert "not a link" in mark_whole("https://lms.example/?id=5", None).error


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
        ("title=Contest", "output=tanh", ["output"]),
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


GUIDE = (Path(__file__).parents[2] / "docs/assignments.md").read_text(encoding="utf-8")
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
    assert assignment.notices == ()
    assert not mark_whole(link, assignment).goal_met
    mark = mark_whole(handed_in(links.write(values_of(link).with_changes(**solution))), assignment)
    assert (mark.error, mark.locks_changed, mark.weights) == (None, [], "verified")
    assert mark.goal_met is (True if "goal=" in link else None)
