"""Answers to a lesson or worksheet, from Hand in to the marks."""

import csv
import io
import json
import textwrap
from datetime import UTC, datetime
from pathlib import Path

import pytest

from dashboard.catalog import course
from dashboard.cli import main
from dashboard.course.hand_ins import HandIn, hand_in_link, hand_in_of
from dashboard.course.worksheets import form_of_link, sheet_links, text_in
from dashboard.errors import RefusedError
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import Asked, Question
from dashboard.marking.grades.points import grade_keys
from dashboard.marking.lesson_ranking import papers_of, summaries
from dashboard.marking.lesson_rules import form_to_mark
from dashboard.settings import links
from tests.support.answering import marked_against
from tests.support.worksheets import SHEET_TEXT

STUDENT, TEACHER = sheet_links(SHEET_TEXT)
_, LESSON = form_to_mark(TEACHER)
SOLVED = "?hidden=7&epoch=100"
STORED, FROM_2_0_0 = (
    json.loads((Path(__file__).parents[1] / "stored" / name).read_text("utf-8"))
    for name in ("worksheets.json", "hand-in-2.0.0.json")
)


def handed(name, answers, of=None, minute=0):
    """An answer is its text, or the first and the last."""
    pairs = {
        k: given if isinstance(given, tuple) else (given, given) for k, given in answers.items()
    }
    work = HandIn(
        of=of or name_of(LESSON),
        title="Another" if of else "Rings",
        name=name,
        time=datetime(2027, 1, 5, 9, minute, tzinfo=UTC),
        answers={k: {"first": first, "last": last} for k, (first, last) in pairs.items()},
    )
    return "https://school.example" + hand_in_link(work)


def marked(*given):
    return marked_against(TEACHER, *given)


def by_command(tmp_path, capsys, text, *options):
    (file := tmp_path / "class.txt").write_text(text, encoding="utf-8")
    main(["replay", "--links", str(file), "--csv", *options])
    return list(csv.DictReader(io.StringIO(capsys.readouterr().out)))


def test_first_or_last_answers_score_and_a_challenge_is_worked_out_again():
    rows = marked(
        handed("One", {1: ("2", "1"), 2: "41,5", 4: SOLVED}),
        handed("Two", {1: "2", 2: "83/2", 4: "?hidden=1&epoch=100"}),
        handed("Three", {4: "?data=blobs&epoch=100"}),
    )
    last, first = (papers_of(rows, LESSON, 10, attempt=attempt) for attempt in ("last", "first"))
    assert [paper.grade.points for paper in last] == [6, 2, 0]
    assert [paper.grade.points for paper in first] == [4, 2, 0]
    assert ["is not met" in " ".join(paper.grade.flags) for paper in last] == [False, True, True]


def test_an_answer_that_is_not_a_number_is_shown_to_the_teacher():
    papers = papers_of(marked(handed("One", {2: "41.5%"}), handed("Two", {2: "40"})), LESSON)
    assert [paper.grade.flags for paper in papers] == [
        ["Answer 2, “41.5%”, is not a number, so it has no points. Check it."],
        [],
    ]


def test_a_challenge_is_right_at_first_only_if_its_first_check_met_it():
    tries = [(SOLVED, SOLVED), ("?hidden=1", SOLVED), ("?hidden=1", "")]
    rows = marked(*(handed(f"S{n}", {4: pair}) for n, pair in enumerate(tries)))
    papers = papers_of(rows, LESSON)
    found = [(paper.outcomes[3].first_right, paper.outcomes[3].last_right) for paper in papers]
    assert found == [(True, True), (False, True), (False, False)]
    assert [paper.grade.points for paper in papers] == [1, 1, 0]
    assert [paper.grade.points for paper in papers_of(rows, LESSON, attempt="first")] == [1, 0, 0]
    assert (rows[2].mark.met, papers[2].grade.flags) == ({}, [])
    assert summaries(LESSON, papers)[3][1:4] == (3, 1, 2)


@pytest.mark.parametrize("count", ["first", "last"])
def test_a_challenge_that_was_handed_in_before_check_existed_keeps_its_score(
    tmp_path, capsys, count
):
    (row,) = by_command(tmp_path, capsys, FROM_2_0_0["answers"], "--count", count)
    assert {name: float(row[name]) for name in FROM_2_0_0[count]} == FROM_2_0_0[count]


def test_a_long_challenge_is_trained_a_slice_at_a_time_to_the_same_end():
    (row,) = marked(handed("One", {4: "?hidden=7&epoch=4000"}))
    assert row.mark.met == {4: True}


def test_points_wait_for_the_teachers_on_a_written_answer():
    rows = marked(handed("One", {1: "1", 3: "Because."}))
    key = grade_keys(rows, name_of(LESSON))[0] + ":3"
    assert papers_of(rows, LESSON)[0].grade.points is None
    assert papers_of(rows, LESSON, None, {key: "1,5"})[0].grade.points == 2.5
    assert "out of 2" in papers_of(rows, LESSON, None, {key: "3"})[0].outcomes[2].problem


def test_the_commonest_wrong_answer_counts_numbers_by_their_value():
    rows = marked(
        *(handed(f"S{n}", {2: text}) for n, text in enumerate(["0.5", "7", "1/2", "41.5"]))
    )
    assert summaries(LESSON, papers_of(rows, LESSON))[1][1:] == (4, 1, 1, ("0.5", 2))


def test_the_same_right_answers_are_not_flagged_but_the_same_words_are():
    words = "One straight line cannot go all the way round the disc."
    rows = marked(
        *(handed(f"S{n}", {1: "1", 3: text}) for n, text in enumerate(["", "", words, words]))
    )
    flags = ["Identical" in " ".join(paper.grade.flags) for paper in papers_of(rows, LESSON)]
    assert flags == [False, False, True, True]


def test_the_command_names_students_from_their_links_and_counts_the_later(tmp_path, capsys):
    given = [
        handed("=One", {1: "1", 2: "41.5"}, minute=30),
        handed("=One", {1: "2"}, minute=5),
        "\n".join(textwrap.wrap(handed("Zoë Two", {2: "41.5"}), 72, break_on_hyphens=False)),
        handed("Three", {1: "1"}, of="/descent"),
        handed("Four", {1: "1"})[:-9],
        "https://school.example/playground?epoch=3",
    ]
    rows = by_command(tmp_path, capsys, "\n".join(given), "--assignment", TEACHER, "--points", "10")
    assert [(row["name"], row["points"]) for row in rows[:3]] == [
        ("'=One", "4"),
        ("'=One", ""),
        ("Zoë Two", "2"),
    ]
    causes = ("answers to “Another”", "cut short", "another page")
    assert all(why in row["error"] for why, row in zip(causes, rows[3:], strict=True))


def test_one_of_our_lessons_needs_no_assignment_and_a_worksheet_needs_its_key(tmp_path, capsys):
    lesson = f"One, {handed('One', {1: '?w=1.3', 3: '1.7'}, of='/descent')}"
    assert by_command(tmp_path, capsys, lesson)[0]["score"] == "2"
    for options in ([], ["--assignment", STUDENT]):
        with pytest.raises(SystemExit, match="teacher's link"):
            by_command(tmp_path, capsys, handed("One", {1: "1"}), *options)


def test_questions_are_numbered_in_the_order_asked_and_whole_points_have_no_decimals(
    tmp_path, capsys
):
    asked = course()["/xor"].every(Asked)
    assert [block.id for block in asked] != sorted(block.id for block in asked)
    first = next(block for block in asked if isinstance(block, Question))
    number = asked.index(first) + 1
    wrong = next(at for at, answer in enumerate(first.answers, 1) if not answer.right)
    link = handed("One", {asked[-1].id: "1", first.id: str(wrong)}, of="/xor")
    (row,) = by_command(tmp_path, capsys, link)
    points = {name: text for name, text in row.items() if name.endswith("_points")}
    assert list(points) == [f"q{at}_points" for at in range(1, len(asked) + 1)]
    assert (row[f"q{number}"], points[f"q{number}_points"]) == (first.answers[wrong - 1].say, "0")


def test_answers_that_are_cut_anywhere_say_so():
    link = handed("One", {3: "Because."})
    for end in range(link.index("?"), len(link)):
        with pytest.raises(RefusedError, match="cut short"):
            hand_in_of(link[:end])


def test_stored_worksheets_and_answers_still_open_and_belong_together(tmp_path, capsys):
    for each in STORED:
        assert text_in(dict(links.pairs_of(each["teacher"]))) == each["text"]
        assert name_of(form_of_link(each["student"]).lesson) == hand_in_of(each["answers"]).of
        (row,) = by_command(tmp_path, capsys, each["answers"], "--assignment", each["teacher"])
        assert {name: row[name] for name in each["marks"]} == each["marks"]
