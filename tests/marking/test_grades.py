"""Points, flags and the teacher's changes."""

import csv
import io
import json

import pytest

from dashboard.cli import main
from dashboard.marking.marks import assignment_of, mark_whole
from dashboard.marking.ranking import Marked, ranked
from dashboard.marking.submissions.times import read_time
from dashboard.messages import pack
from dashboard.pages.mark.boundaries import boundaries
from dashboard.replay import values_of
from dashboard.settings.results import WEIGHTS
from tests.marking.submitting import (
    ALSO_MET,
    MET,
    MISSED,
    SET,
    A,
    B,
    C,
)
from tests.support.handing import handed_in

RULES = assignment_of(SET)


def marked(*pairs):
    """One an hour, in this order."""
    return [
        Marked(
            name=name,
            link=link,
            mark=mark_whole(link, RULES),
            time=read_time(f"2026-10-01 {hour}:00"),
        )
        for hour, (name, link) in enumerate(pairs)
    ]


def test_points_and_flags():
    easier = handed_in(SET.replace("rings", "blobs") + "&epoch=50")
    rows = marked(
        ("met", MET), ("same", MET), ("missed", MISSED), ("absent", ""), ("cut", MET[:-9]),
        ("lock", easier), ("again", ALSO_MET), ("again", MISSED[:-9]),
    )  # fmt: skip
    found = {row["name"]: row for row in ranked(rows, RULES, 7.5).rows if row["counts"]}
    assert {name: row["points"] for name, row in found.items()} == {
        "met": 7.5, "same": 7.5, "again": 7.5, "missed": 0, "lock": 0, "absent": None, "cut": None,
    }  # fmt: skip
    flags = {name: " ".join(row["flags"]) for name, row in found.items()}
    assert flags["met"].startswith("Identical to the result of same.")
    assert (flags["missed"], flags["absent"]) == ("", "")
    assert ("locked" in flags["lock"], "Another link" in flags["again"]) == (True, True)


def test_an_earlier_submission_takes_no_rank_points_or_flag_from_anyone():
    rows = ranked(marked((A, MET), (B, MET), (A, MISSED)), RULES, 10).rows
    seen = [(row["name"], row["rank"], row["points"], row["epoch"]) for row in rows]
    assert seen == [(B, 1, 10, 200), (A, 2, 0, 1), (A, None, None, 200)]
    assert rows[0]["flags"] == []


def test_a_change_stays_with_its_submission():
    rows = marked((A, MET), (B, MISSED), (C, ""))
    keys = [grade.key for grade in ranked(rows, RULES, 10).grades]
    changes = dict(zip(keys, ("-", "2,5", "ten"), strict=True))
    changed = ranked(rows[::-1], RULES, 10, changes)
    assert [row["points"] for row in changed.rows] == [None, 2.5, None]
    assert changed.rows[1]["flags"] == ["The teacher changed the points."]
    assert changed.grades[2].problem.startswith(f"Points for {C}: “ten” is not a number")
    assert ranked([*rows, *marked((B, ALSO_MET))], RULES, 10, changes).grades[0].points != 2.5


@pytest.mark.parametrize(
    ("assignment", "link", "why"),
    [
        (SET, "/shapes?epoch=5", "another page, /shapes"),
        (SET, "https://class.example/neuron?w1=2", "not a link to a page that trains"),
        (SET, f"{SET}&title=Week 2&epoch=1", "another assignment: its title is “Week 2”"),
        (SET, SET.replace("0.9", "0.5") + "&epoch=1", "another assignment: its goal"),
        (f"{SET}&task=Fold", f"{SET}&task=Bend&epoch=1", "another assignment: its instruction"),
        (f"{SET}&title=T", SET.replace("0.9", "0.5") + "&title=T&epoch=1", None),
        ("/shapes?seed=2", "/shapes?epoch=5", None),
    ],
)
def test_a_link_to_another_page_or_assignment_is_not_marked(assignment, link, why):
    error = mark_whole(link, assignment_of(assignment)).error
    assert why in error if why else error is None


def test_the_wall_has_the_weights_that_count_and_no_names():
    wall = boundaries(marked((A, MISSED), (A, MET), (B, ALSO_MET), (C, "")), RULES)
    wanted = {pack(values_of(link)[WEIGHTS].parameters) for link in (MET, ALSO_MET)}
    assert ({boundary.model["parameters"] for boundary in wall}, len(wall)) == (wanted, 2)
    assert "Student" not in str(wall)


def test_the_command_takes_files_and_folders_and_gives_points(tmp_path, capsys):
    folder, listed = tmp_path / "all" / f"{A}_1_assignsubmission_file", tmp_path / "late.csv"
    folder.mkdir(parents=True)
    (folder / "result.txt").write_text(MET)
    listed.write_text(f"Name,points,Link\n{B},=1,{MISSED}\n{C},,")
    given = ["--links", str(folder.parent), str(listed), "--assignment", SET]
    main(["replay", *given, "--points", "10", "--csv"])
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out))
    seen = [(row["name"], row["points"], row["Moodle id"], row["points (list)"]) for row in rows]
    assert seen == [(A, "10", "1", ""), (B, "0", "", "'=1"), (C, "", "", "")]
    main(["replay", *given, "--json"])
    assert {row["points"] for row in json.loads(capsys.readouterr().out)} == {None}
    with pytest.raises(SystemExit, match="not a number"):
        main(["replay", *given, "--points", "nan"])
