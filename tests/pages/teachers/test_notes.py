"""Every lesson has its notes, and the plan has every lesson."""

import re

import pytest
from playwright.sync_api import expect

from dashboard.catalog import form_at, syllabus
from dashboard.classroom.schema import Activity
from dashboard.pages.teachers.notes import notes_on
from dashboard.pages.teachers.plan import assignments, weeks
from dashboard.settings import links
from tests.support.classes import Class
from tests.support.worksheets import page_of


@pytest.mark.parametrize("lesson", syllabus(), ids=lambda lesson: lesson.path)
def test_a_lessons_notes_are_whole_and_fit_its_steps(lesson):
    notes = notes_on(lesson.path)
    assert min(map(len, (notes.misconceptions, notes.say, notes.ask))) >= 2
    ends = [lesson.position_of(stretch.until) for stretch in notes.timing]
    assert ends == sorted(set(ends))
    assert ends[-1] == lesson.core_length
    assert sum(stretch.minutes for stretch in notes.timing) == lesson.front.minutes
    assert all(0 < lesson.position_of(remark.step) <= lesson.core_length for remark in notes.say)
    assert "Questions to put to the room" in page_of(f"/teachers?lesson={lesson.path[1:]}")
    for link in re.findall(r"\]\((.+?)\)", notes.afterwards):
        assert links.read(form_at(links.path_of(f"/{link}"), {}), f"/{link}").notices == ()


def test_the_plan_has_twelve_classes_with_the_lessons_in_order():
    classes = [together for week in weeks().values() for together in week]
    assert [together[0].class_number for together in classes] == list(range(1, 13))
    lessons = [work.to_open for together in classes for work in together if "#" not in work.to_open]
    assert lessons == [lesson.path for lesson in syllabus()]
    assert [each.number for each in assignments()] == list(range(1, 12))
    assert "There is no lesson called" in page_of("/teachers?lesson=playground")


def test_one_button_sets_a_lesson_and_another_presents_it(student):
    room = Class()
    student.open(f"/class#teacher={room.secret}").sees("class-code", room.code)
    student.go("Plan and notes").press("Set for my class: The week 1 worksheet")
    student.is_told("is set for 9B")
    student.page.get_by_role("link", name="One neuron is a tilted plane", exact=True).click()
    expect(student.page.get_by_role("heading", name="Misconceptions")).to_be_visible()
    student.press("Set for my class: One neuron is a tilted plane")
    student.is_told("“One neuron is a tilted plane” is set")
    assert [it.title[:6] for it in room.every(Activity)] == ["Week 1", "One ne"]
    student.page.get_by_role("link", name="Present").click()
    expect(student.page.locator("html")).to_have_attribute("data-present", "")
