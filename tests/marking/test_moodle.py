"""Moodle's grading worksheet, in any language: groups, scales, locks and drafts."""

import pytest

from tests.marking.gradebooks import LANGUAGES, moodle_grades, option_for, worksheet
from tests.marking.submitting import MET, MISSED, A
from tests.support.documents import zipped


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_groups_grade_goes_to_its_members_and_not_to_whoever_has_its_number(command, language):
    book = worksheet(
        language, *({"group": name} for name in ("Team_Red", "Team_Red", "One", "One"))
    )
    archive = zipped(
        {"Team Red_3_assignsubmission_file/a.txt": MET, "One_1_assignsubmission_file/a.txt": MISSED}
    )
    assert moodle_grades(command(book, archive)) == ["10", "10", "0", "0"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_online_text_counts_and_the_teachers_feedback_does_not(command, language):
    students = {"text": MISSED + MET}, {"text": MISSED, "feedback": MET}, {"feedback": f"See {MET}"}
    result = command(worksheet(language, *students, maximum="20,00"))
    assert moodle_grades(result) == ["20", "0", ""]
    assert ("modified more recently" in result[1]) == (language != "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_namesakes_are_told_apart_by_moodles_id(command, language):
    book = worksheet(language, {}, {"name": A}, {}, maximum="20,00")
    result = command(book, zipped({f"{A}_2_assignsubmission_file/a.txt": MET}), "--points", "7.5")
    assert moodle_grades(result) == ["", "7,5", ""]
    assert "the gradebook's maximum is 20" in result[1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_scale_gets_the_words_that_the_teacher_picks_and_no_number(command, language):
    book = worksheet(language, {"text": MET}, {"text": MISSED}, maximum='Not yet\n "Good", 2.5')
    result = command(book, None, "--points", "10")
    assert (moodle_grades(result), "takes words" in result[1]) == (["", ""], True)
    answers = "--answer", "word-10-of-10=2", "--answer", "word-0-of-10=1"
    assert moodle_grades(command(book, None, "--points", "10", *answers)) == [
        '"Good", 2.5',
        "Not yet",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_worksheet_with_a_row_of_totals_added(command, language):
    book = worksheet(language, {"text": MET}, {"text": MISSED, "feedback": MET}) + "Total,,,,,0,20"
    result = command(book)
    assert (moodle_grades(result), "2 of 2 grades" in result[1]) == (["10", "0", "0"], True)


def test_locked_rows_stay_and_drafts_wait_for_the_teacher(command):
    draft = {"text": MET, "status": "Draft (not submitted) - Graded"}
    book = worksheet("en", {"text": MET, "can_change": "No"}, draft, {"text": MET})
    rows, said = command(book)
    assert (moodle_grades([rows]), "1 of 3 grades filled in" in said) == (["", "", "10"], True)
    assert moodle_grades(command(book, None, *option_for("Fill them in", said))) == ["", "10", "10"]


def test_in_another_language_a_row_that_may_be_locked_or_a_draft_is_asked_about(command):
    students = [{"text": MET, "can_change": word} for word in ("Nein", "Ja", "Ja")]
    students[1]["status"] = "Entwurf (nicht abgegeben)"
    result = command(worksheet("de", *students))
    assert (moodle_grades(result), result[1].count("Question:")) == (["", "", "10"], 2)


@pytest.mark.parametrize("header", ["Identifier,Status,Grade,Maximum Grade,X,Y", "A,B,C,D,E,F"])
def test_moodles_anonymous_marking(command, header):
    book = header + "".join(f"\nParticipant {number},Submitted,,10.00,Yes,-" for number in (7, 8))
    files = {
        "Participant_8_assignsubmission_file/a": MET,
        "Participant_7_assignsubmission_file/a": MISSED,
    }
    assert [row[2] for row in command(book, zipped(files))[0][1:]] == ["0", "10"]
