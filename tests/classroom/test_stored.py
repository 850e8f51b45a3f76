"""A database that an earlier release wrote opens whole."""

import json
import shutil

import psycopg
import pytest

from dashboard.classroom.access import teaching
from dashboard.classroom.exporting import export_class
from dashboard.classroom.own_work import own_work
from dashboard.classroom.pool import classmates_drawings
from dashboard.classroom.projection import load_projection
from dashboard.classroom.schema import Activity
from tests.support.classes import Class, Member
from tests.support.serving import ROOT

STORED = ROOT / "tests/stored"


def holds(found, pinned):
    """A later release may add fields."""
    if isinstance(pinned, dict):
        return all(holds(found[key], part) for key, part in pinned.items())
    if isinstance(pinned, list):
        return len(found) == len(pinned) and all(map(holds, found, pinned))
    return found == pinned


def restored(file, database, address):
    """What was pinned about the class, once it is in that database."""
    if database == "sqlite":
        shutil.copy(file.with_suffix(".db"), address.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(address) as connection:
            connection.execute(file.with_suffix(".sql").read_text("utf-8"))
    return json.loads(file.read_text("utf-8"))[database]


@pytest.mark.parametrize("file", sorted(STORED.glob("classes-*.json")), ids=lambda file: file.stem)
def test_a_stored_class_has_its_links_its_work_and_its_marks(database, empty_database, file):
    pinned = restored(file, database, empty_database)
    with teaching(pinned["teacher"]) as teacher:
        assert holds(json.loads(export_class(teacher)), pinned["export"])
    room = Class.opened(pinned["teacher"])
    assert {each.title: room.points(each) for each in room.every(Activity)} == pinned["points"]
    assert (
        own_work(pinned["student"]).activities[-1].returned.papers[0].comment == "Private comment"
    )
    assert Member(pinned["waiting"]).poll()["status"] == "waiting"
    assert load_projection(room.secret).content.text == "Private answer"
    assert room.join("A Newcomer").answers("/xor", 1, "1")["status"] == "member"


def test_only_work_with_answers_goes_on_being_marked_by_the_first_edition(database, empty_database):
    room = Class.opened(restored(STORED / "classes-1.json", database, empty_database)["teacher"])
    room.set("/neuron")
    assert [activity.edition for activity in room.every(Activity)] == [1, 2, 2, 2]


def test_drawings_that_were_shared_still_are(database, empty_database):
    pinned = restored(STORED / "classes-3.json", database, empty_database)
    given = classmates_drawings(pinned["student"], "/teach", ("sun", "house", "fish"))
    assert sorted(each.key for each in given) == pinned["pooled"]
