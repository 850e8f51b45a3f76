"""/teach, from the first drawing to the teacher's card."""

import numpy as np
from playwright.sync_api import expect

from tests.support.class_requests import saves_drawings
from tests.support.classes import Class
from tests.support.sketches import drawings, project, sketched


def thumbnails(student):
    return student.page.locator(".drawn .removable")


def test_a_project_is_drawn_kept_tested_and_handed_in_as_a_card(student):
    own = project(examples=3, tests=2)
    page = student.open(
        f"/teach?step=2&picture=draw#drawings={own['drawings']}&tests={own['tests']}"
    ).page
    student.is_told("This work came with the link")
    student.press("Save this as my work", "Add as sun")
    student.is_told("Draw something")
    student.draws(sketched("fish", random := np.random.RandomState(7)))
    student.press("Add as fish")
    expect(thumbnails(student)).to_have_count(10)
    student.press("Remove drawing 1 of sun")
    expect(thumbnails(student)).to_have_count(9)
    student.press("Undo")
    student.type("Names of your things", "Star, house, fish")
    expect(student.button("Remove drawing 3 of star")).to_be_visible()

    page.goto(f"{student.site}/teach?step=5")  # with no drawings in its link
    expect(thumbnails(student)).to_have_count(6)
    student.draws(sketched("house", random))
    student.sees("drawn_thing", "house")
    student.press("I drew: house")
    expect(thumbnails(student)).to_have_count(7)
    student.checks()
    student.draws(sketched("fish", random))  # the card is of the latest work, and not of that Check
    student.press("I drew: fish")
    expect(thumbnails(student)).to_have_count(8)
    student.turns_to(6)
    page.locator(".step:not([hidden]) textarea").first.fill("For <b>my</b> sister's game.")
    expect(page.locator(".model-card")).to_contain_text("For <b>my</b> sister's game.")
    student.press("Hand in")
    page.get_by_label("Your name").fill("Student One")
    handed = student.value("Link to your answers")

    page.goto(f"{student.site}/teach?step=2&picture=draw#drawings={project(seed=5)['drawings']}")
    student.is_told("This is not the work that you saved")
    student.press("Open my work")
    expect(thumbnails(student)).to_have_count(10)
    student.open(handed)
    for words in ("For <b>my</b> sister's game.", "10 drawings, of 3 things", "of 8 new drawings"):
        expect(page.locator(".model-card")).to_contain_text(words)


def test_a_teacher_prunes_and_shares_what_a_student_then_learns_from(arrive):
    room = Class()
    lesson = room.set("/teach")
    saves_drawings(room.join("Student Two"), lesson, drawings(4, seed=1))
    student = arrive().open(f"/join#student={room.join('Student One').secret}")
    student.sees("saved", "Saved")
    student.open(f"/teach?step=9&picture=class&epoch=30#drawings={project(examples=2)['drawings']}")
    student.press("Learn from my class")
    student.is_told("has not shared")

    teacher = arrive().open(f"/class#teacher={room.secret}")
    teacher.choose("Drawings")
    expect(teacher.page.get_by_text("0 of 12 drawings shared")).to_be_visible()
    teacher.press("Leave out drawing 4 of sun")
    expect(teacher.page.get_by_text("0 of 11 drawings shared")).to_be_visible()
    teacher.press("Share these drawings")
    expect(teacher.page.get_by_text("11 of 11 drawings shared")).to_be_visible()
    student.press("Learn from my class")
    expect(student.page.locator(".drawn:visible")).to_contain_text("of 6 new drawings")
