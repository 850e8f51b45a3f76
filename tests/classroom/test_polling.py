"""A student's poll: what it saves, what it brings back, and what it costs when idle."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from dashboard.classroom import pace, saving
from dashboard.classroom.commands.running import Lead, Pause, SetPace
from dashboard.classroom.commands.setting import SetWork
from dashboard.classroom.database import open_engine
from dashboard.classroom.polling import Poll, answer_poll
from dashboard.classroom.schema import Activity
from dashboard.classroom.versions import versions_of
from dashboard.errors import RefusedError
from tests.support.classes import ASSIGNMENT, CHOICE, NUMBER, SHEET, WRITTEN, change_class, entry


@pytest.fixture
def statements(room):
    """A list that grows with the first word of each SQL statement."""
    seen = []

    def heard(_connection, _cursor, statement, *_):
        seen.append(statement.split()[0])

    event.listen(open_engine(), "before_cursor_execute", heard)
    yield seen
    event.remove(open_engine(), "before_cursor_execute", heard)


def up_to_date(member):
    reply = member.poll()
    return Poll(
        secret=member.secret, revision=reply["work"]["revision"], news=reply["news"]["version"]
    )


def test_an_idle_poll_is_one_query_and_nothing_is_written_twice(room, statements):
    member, sheet = room.join("Student One"), room.set(SHEET.teacher)
    changes = {
        "answers": [entry(sheet.name, CHOICE, "1")],
        "place": {"name": sheet.name, "step": 0},
    }
    member.poll(**changes)
    poll = up_to_date(member)
    statements.clear()
    assert answer_poll(poll).for_browser == {"status": "member", "number": 0}
    assert statements == ["SELECT"]
    member.poll(**changes)
    versions_of(room.secret)
    assert not {"INSERT", "UPDATE", "DELETE"} & set(statements)


def test_a_try_that_is_sent_many_times_at_once_is_kept_once(room):
    member, tried = room.join("Student One"), entry("/xor", 1, "2")
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: member.poll(answers=[tried, tried]), range(8)))
    assert {reply["status"] for reply in replies} == {"member"}
    assert member.poll()["work"]["entries"] == [tried]


def test_another_device_gets_only_what_is_new(room):
    member = room.join("Student One")
    member.answers("/xor", 1, "1")
    poll = up_to_date(member)
    member.answers("/xor", 2, "typed", id=None)
    work = answer_poll(poll).for_browser["work"]
    assert ([each["answer"] for each in work["entries"]], work["is_whole"]) == (["typed"], False)


def test_after_a_restored_backup_a_browser_is_told_all_that_the_server_has(room):
    member = room.join("Student One")
    member.answers("/xor", 1, "1")
    work = answer_poll(Poll(secret=member.secret, revision=500)).for_browser["work"]
    assert (len(work["entries"]), work["is_whole"]) == (1, True)


def test_answers_that_were_made_offline_do_not_replace_later_ones(room):
    member, sheet = room.join("Student One"), room.set(SHEET.teacher)
    offline = [entry(sheet.name, CHOICE, "2"), entry(sheet.name, WRITTEN, "Old", id=None)]
    offline.append(entry(sheet.name, NUMBER, "4", id=None))
    member.answers(sheet, CHOICE, "1"), member.answers(sheet, NUMBER, "41.5")
    member.answers(sheet, WRITTEN, "New", id=None)
    member.poll(answers=offline)
    (paper,) = room.marks(sheet).papers
    assert [outcome.last for outcome in paper.outcomes] == ["This", "41.5", "New", ""]


def test_a_backdated_try_does_not_become_the_first(room):
    member, sheet = room.join("Student One"), room.set(SHEET.teacher)
    member.answers(sheet, CHOICE, "2")
    member.answers(sheet, CHOICE, "1", time=0)
    assert room.marks(sheet).papers[0].outcomes[0].first_right is False


def test_text_that_a_database_cannot_hold_does_not_block_the_rest(room):
    member = room.join("Student One")
    reply = member.answers("/xor", 1, "a\0b", "half an emoji \ud83d", "x" * 2001, "kept")
    assert reply["problem"] == saving.TOO_LONG
    texts = [each["answer"] for each in reply["work"]["entries"]]
    assert texts == ["a\ufffdb", "half an emoji \ufffd", "kept"]


def test_past_the_limit_a_student_is_told_and_loses_nothing_that_was_saved(room, monkeypatch):
    monkeypatch.setattr(saving, "MAX_SIZE", 250)
    member = room.join("Student One")
    reply = member.answers("/xor", 1, "1", "2", "3")
    assert (reply["problem"], len(reply["work"]["entries"])) == (saving.NO_ROOM, 2)


def test_a_worksheets_key_and_an_assignments_secret_never_go_to_a_student(room):
    member = room.join("Student One")
    room.set(SHEET.teacher)
    assert member.poll()["news"]["now"]["link"] == SHEET.student
    room.set(f"{ASSIGNMENT}&hide_test=1#test_key=0123456789abcdef0123456789abcdef")
    link = member.poll()["news"]["now"]["link"]
    assert "hide_test=1" in link
    assert "0123456789abcdef0123456789abcdef" not in link


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (SHEET.student, "no answer key"),
        (SHEET.teacher[:-9], "cut short"),
        (f"{ASSIGNMENT}&hide_test=1", "teacher's link"),
        ("/mark", "not a link that can be set"),
        ("", "not a link that can be set"),
    ],
)
def test_what_could_not_be_marked_is_not_set(room, link, why):
    with pytest.raises(RefusedError, match=why):
        room.set(link)


def test_the_same_link_is_one_activity_and_another_with_its_title_is_another(room):
    for link in (
        ASSIGNMENT,
        ASSIGNMENT,
        f"{ASSIGNMENT}&seed=5",
        "/playground?epoch=50",
        "/xor",
        "/xor?step=2",
    ):
        room.set(link)
    activities = room.every(Activity)
    assert [each.title for each in activities][:3] == [
        "Fold it",
        "Fold it (2)",
        "Playground experiment",
    ]
    assert len(activities) == 4
    assert "epoch" not in activities[2].student_link


def test_the_pace_reaches_students_and_lapses_by_itself(room):
    member, lesson = room.join("Student One"), room.set("/shapes")
    room.do(SetPace(activity=lesson.id, pace="follow", step=99))
    room.do(Pause(is_paused=True))
    room.do(SetWork(link="/xor"))  # homework does not end it
    poll, news = up_to_date(member), member.poll()["news"]
    assert (news["now"]["link"], news["now"]["pace"], news["is_paused"]) == (
        "/shapes?step=13",
        "follow",
        True,
    )
    change_class(room, paced=time.time() - pace.LASTS - 1)
    later = answer_poll(poll).for_browser["news"]
    assert (later["now"]["pace"], later["now"]["step"], later["is_paused"]) == ("free", 0, False)


def test_a_teachers_own_steps_move_the_class_only_while_it_follows(room):
    member, _ = room.join("Student One"), room.set("/shapes")
    moves = [("move", 2), ("start", 3), ("ask", 1), ("move", 4), ("stop", 4), ("move", 5)]
    steps = []
    for how, step in moves:
        room.do(Lead(place="/shapes", step=step, how=how))
        steps.append(member.poll()["news"]["now"]["step"])
    assert steps == [0, 3, 3, 4, 0, 0]
