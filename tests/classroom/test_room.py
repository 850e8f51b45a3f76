"""The grid, votes, the wall, a class's trial, and the projector."""

import json
import time

import pytest
from plotly.io.json import to_json_plotly

from dashboard.app import server
from dashboard.catalog import course
from dashboard.classroom import room as grids
from dashboard.classroom.commands.asking import AskFromLesson, AskNew, CloseVote, MoveVote
from dashboard.classroom.commands.running import Pause, Project, SetPace
from dashboard.classroom.commands.setting import TryTogether
from dashboard.classroom.commands.students import LowerHand, RemoveStudent
from dashboard.classroom.news import link_for
from dashboard.classroom.polling import Poll
from dashboard.classroom.projection import load_projection
from dashboard.classroom.schema import Activity, Vote
from dashboard.course.worksheets import sheet_links
from dashboard.errors import RefusedError
from dashboard.live_class.student import poll
from dashboard.pages.projector.views import draw
from dashboard.settings import links
from dashboard.trials.cells import run_whole
from dashboard.trials.settings import TRIALS
from dashboard.trials.summary import luck_verdict, runs_table
from dashboard.ui.shell import Browser
from tests.support.answering import right_answers
from tests.support.class_requests import FullClass
from tests.support.classes import (
    CHALLENGE,
    CHOICE,
    NUMBER,
    SHEET,
    SOLUTION,
    WRITTEN,
    checks_done,
    weights_of,
)
from tests.support.dash_client import BROWSER
from tests.support.worksheets import SHEET_TEXT


def as_text(drawn):
    with server.app_context():
        return json.dumps(json.loads(to_json_plotly(drawn())), ensure_ascii=False)


def on_projector(room):
    return as_text(lambda: draw(load_projection(room.secret), Browser(**BROWSER)))


def on_phone(member):
    return as_text(lambda: poll(Poll(secret=member.secret)))


def test_the_grid_tells_first_time_from_later_from_stuck(room):
    sheet = room.set(SHEET.teacher)
    one, two = room.join("A"), room.join("B")
    for member in (one, two):
        member.poll(place={"name": sheet.name, "step": 0})
    one.answers(sheet, CHOICE, "1"), one.answers(sheet, NUMBER, "1", "2", "3", "41.5")
    (
        one.answers(sheet, WRITTEN, "Because", id=None),
        one.answers(sheet, CHALLENGE, SOLUTION, met=True),
    )
    two.answers(sheet, CHOICE, "2"), two.answers(sheet, NUMBER, "1", "2", "3")
    rows = room.grid(sheet).rows
    assert [[cell.states[0] for cell in row.cells] for row in rows] == [
        ["first", "later", "answered", "first"],
        ["wrong", "stuck", "none", "none"],
    ]
    assert [row.needs_help for row in rows] == ["", "3 misses"]


def test_the_grid_knows_who_is_where_and_who_has_stopped(room, monkeypatch):
    lesson, member = room.set("/shapes"), room.join("A")
    for step in (4, 3):
        member.poll(place={"name": "/shapes", "step": step})
    cells = room.grid(lesson).rows[0].cells
    assert [(cell.is_here, cell.is_seen) for cell in cells[2:5]] == [
        (True, True),
        (False, True),
        (False, False),
    ]

    def help_after(minutes):
        with monkeypatch.context() as later:
            now = time.time() + 60 * minutes
            later.setattr(grids.time, "time", lambda: now)
            return room.grid(lesson).rows[0].needs_help

    assert [help_after(minutes) for minutes in (3, 5, 40)] == ["", "5 min still", ""]
    room.do(SetPace(activity=lesson.id, pace="limit", step=3))
    assert help_after(5) == ""
    room.do(SetPace(activity=lesson.id, pace="limit", step=4))
    assert help_after(5) == "5 min still"
    room.do(Pause(is_paused=True))
    assert help_after(5) == ""
    member.poll(is_hand_raised=True)
    assert help_after(0) == "hand up"
    room.do(LowerHand(student=member.id))
    assert member.poll()["work"]["is_hand_raised"] is False


def test_votes_and_the_key_stay_hidden_until_each_is_shown(room):
    sheet, members = room.set(SHEET.teacher), [room.join(name) for name in "ABC"]
    room.do(AskFromLesson(activity=sheet.id, question=CHOICE))
    vote = room.every(Vote)[-1].id
    for member, choices in zip(members, ("1", "12", "2"), strict=True):
        member.answers(f"vote-{vote}", 1, *choices)

    def shown(round, what):
        room.do(MoveVote(vote=vote, round=round, shown=what))
        return load_projection(room.secret).content, on_projector(room) + on_phone(members[0])

    ballot, text = shown(1, "nothing")
    assert (ballot.voters, ballot.bars, "vote-bars" in text) == ([3], [], False)
    ballot, text = shown(1, "bars")
    assert [bar.counts for bar in ballot.bars] == [[1], [2]]
    assert not any(clue in text for clue in ("SECRET", "✓", '"right"'))
    shown(2, "nothing")
    members[1].answers(f"vote-{vote}", 2, "1")
    ballot, text = shown(2, "answer")
    assert [(bar.counts, bar.is_right) for bar in ballot.bars] == [([1, 1], True), ([2, 0], False)]
    assert "SECRET" in text
    assert room.points(sheet) == dict.fromkeys("ABC")
    room.do(CloseVote(vote=vote))
    assert '"is_voting": false' in on_phone(members[0])


def test_typed_numbers_are_grouped_and_a_common_wrong_one_shows_its_cause(room):
    text = SHEET_TEXT.replace(
        "answer: 41.5", "answer: 41.5\nmistakes: [{answer: 0.5, why: Halved}]"
    )
    room.do(AskFromLesson(activity=room.set(sheet_links(text).teacher).id, question=NUMBER))
    vote = room.every(Vote)[-1].id
    for name, typed in zip("ABCD", ("0.5", "0,5", "1/2", "-41.5"), strict=True):
        room.join(name).answers(f"vote-{vote}", 1, typed)
    room.do(MoveVote(vote=vote, round=1, shown="bars"))
    assert len(load_projection(room.secret).content.bars) == 2
    room.do(MoveVote(vote=vote, round=1, shown="answer"))
    bars = load_projection(room.secret).content.bars
    assert [(bar.counts, bar.is_right, bar.why[:8]) for bar in bars] == [
        ([3], False, "Halved"),
        ([1], False, "The size"),
        ([0], True, "SECRET"),
    ]


def test_a_new_question_and_its_typed_answers_stay_text(room):
    hostile = "<b>a</b> ![x](http://a.example/x) [y](glossary) $\\bad{$"
    for _ in range(2):
        room.do(AskNew(ask=hostile))
    (vote,) = room.every(Vote)
    room.join("A").answers(f"vote-{vote.id}", 1, hostile, id=None)
    room.do(MoveVote(vote=vote.id, round=1, shown="bars"))
    text = on_projector(room)
    assert text.count("&lt;b&gt;a&lt;/b&gt; ![x](http://a.example/x) [y](glossary)") == 2


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({}, "Type the question"),
        ({"ask": "?", "choices": "A"}, "from 2"),
        ({"ask": "?", "right": 3}, "no choice 3"),
    ],
)
def test_an_unfinished_question_is_not_asked(room, fields, why):
    with pytest.raises(RefusedError, match=why):
        room.do(AskNew(**fields))


def test_a_class_gets_the_runs_and_the_verdict_that_trials_gives(room):
    room.do(TryTogether(start="rings", vary="hidden", values="1;6", epoch="40"))
    (trial,) = room.every(Activity)
    room.join("Absent Later")
    members = [room.join(f"Student {number}") for number in range(13)]
    for member in members:
        link = member.poll()["news"]["now"]["link"]
        member.trains(trial, link, epoch="39")
        member.trains(trial, link, epoch="40", lr="0.3")  # it is locked
        member.trains(trial, link, epoch="40")
    checks_done()
    results = load_projection(room.secret).content
    alone = links.read(TRIALS, "?data=rings&vary=hidden&values=1;6&epoch=40&seeds=6")
    alone = alone.with_changes(seed=str(int(results.trial.texts["seed"]) + 1))
    runs = runs_table(alone, run_whole(alone))
    paired = [run for run in results.runs if run["seed"] >= alone[TRIALS.setting("seed")]]
    assert (len(results.runs), results.given_out) == (13, 14)
    assert [run["test_loss"] for run in paired] == pytest.approx([run["test_loss"] for run in runs])
    assert results.verdict == luck_verdict(alone, runs) != ""
    assert link_for(members[0].id, trial) == members[0].poll()["news"]["now"]["link"]


def test_setting_other_work_lets_the_class_go_from_a_trial(room):
    room.do(TryTogether(start="rings", vary="hidden", values="1;6", epoch="40"))
    assert room.record.pace == "follow"
    lesson = room.set("/xor")
    assert (room.record.pace, room.record.activity_id) == ("free", lesson.id)


@pytest.mark.parametrize(
    ("values", "why"), [("4", "two values"), ("4;many", "“many”"), ("4,8", "one network")]
)
def test_a_trial_with_unclear_values_is_not_started(room, values, why):
    with pytest.raises(RefusedError, match=why):
        room.do(TryTogether(start="rings", vary="hidden", values=values, epoch="40"))


def test_the_wall_has_trained_and_hand_set_networks_and_leaves_out_junk(room):
    members = [room.join(name) for name in "AB"]
    trained, by_hand = room.set("/shapes"), room.set("/neuron")
    good = weights_of("/playground?data=rings&hidden=4", epoch="200")
    for member, weights in zip(members, (good, good | {"parameters": "AAAA"}), strict=True):
        member.poll(networks=[{"place": "/shapes", "weights": weights}])
    members[0].poll(networks=[{"place": "/neuron", "settings": {"w1": "2"}}])
    captions = []
    for activity in (trained, by_hand):
        room.do(Project(view="wall", activity=activity.id))
        captions += [
            each.caption for each in load_projection(room.secret).content.boundaries.values()
        ]
    assert captions[0] == "100% · epoch 200"
    assert len(captions) == 2
    assert captions[1].endswith(" right")


def test_no_view_of_the_projector_has_a_name_a_mark_or_a_key(database):
    room = FullClass()
    seen = set()
    for activity in (room.sheet, room.assignment, room.trial):
        for view in ("code", "progress", "vote", "wall", "network", "together", "answer"):
            room.do(
                Project(view=view, activity=activity.id, student=room.owner.id, question=WRITTEN)
            )
            text = on_projector(room)
            seen.add(load_projection(room.secret).view)
            for private in ("Private Name", "Another Student", "comment", "SECRET", room.secret):
                assert private not in text, view
    assert len(seen) == 7
    room.do(Project(view="network", activity=room.assignment.id, student=room.owner.id))
    room.do(RemoveStudent(student=room.owner.id))
    assert load_projection(room.secret).view == "code"


def test_the_grid_tells_visited_from_understood(room):
    lesson, right = room.set("/start"), right_answers(course()["/start"])
    names = ("A Absent", "B Visited", "C No Reason", "D Understood")
    _, visitor, *others = map(room.join, names)
    visitor.answers(lesson, 7, "abc")
    for member in others:
        for question, answer in right.items():
            member.answers(lesson, question, answer, **({"met": True} if question == 4 else {}))
    others[0].answers(lesson, 6, "2" if right[6] == "1" else "1")
    found = [row.understanding and row.understanding.score for row in room.grid(lesson).rows]
    assert found == [None, "0 of 5", "4 of 5", "5 of 5"]
