"""What is printed for students, and what is printed for the teacher alone."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from dashboard.catalog import syllabus
from dashboard.course.handouts import handout_link
from dashboard.course.prose import Prose
from dashboard.course.worksheets import sheet_links
from dashboard.exports.sharing import qr_code
from dashboard.lesson_format.blocks import Asked, Number
from tests.support.worksheets import SHEET_TEXT, page_of

STUDENT, TEACHER = sheet_links(SHEET_TEXT)


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)
def test_a_lessons_handout_has_its_questions_and_a_picture_and_its_key_has_the_workings(lesson):
    handout, key = (page_of(handout_link(lesson.path, is_key)) for is_key in (False, True))
    asked = [part for part in lesson.core_parts() if isinstance(part, Asked)]
    assert handout.count("printed-question") == key.count("printed-question") == len(asked)
    assert "printed-picture" in handout
    for block in (each for each in asked if isinstance(each, Number)):
        working = json.dumps(Prose(lesson).phrase_html(block.why))[1:-1]
        assert working in json.dumps(json.loads(key))
        assert working not in json.dumps(json.loads(handout))


def test_only_the_teachers_link_gives_a_key():
    assert "SECRET" not in page_of(handout_link(TEACHER))
    assert "SECRET" in page_of(handout_link(TEACHER, is_key=True))
    assert "has no answer key" in page_of(handout_link(STUDENT, is_key=True))


def test_it_prints_with_the_students_code_and_nothing_of_the_screen(arrive):
    teacher = arrive(color_scheme="dark").open(handout_link(TEACHER))
    code = teacher.page.get_by_role("img", name="QR code of the link")
    expect(code).to_have_attribute("src", qr_code(teacher.site + STUDENT))
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator(".paper-sheet")).to_have_css(
        "background-color", "rgb(255, 255, 255)"
    )
    printed = "".join(
        page.extract_text() for page in PdfReader(io.BytesIO(teacher.page.pdf())).pages
    )
    assert "How many?" in printed
    assert [word for word in ("Print", "Playground", "SECRET") if word in printed] == []
