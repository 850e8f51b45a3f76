"""The Yours dialog, and links that need their file."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from dashboard.replay import values_of
from dashboard.settings import links
from dashboard.settings.forms import PLAYGROUND
from dashboard.settings.own import Own
from dashboard.settings.training import COLUMNS, OWN
from dashboard.tables.points import with_file
from tests.support.tables import as_text, measured, mixed, wide

MARKUP = "<img src=x onerror=alert(1)>"
FRUIT = as_text(
    [[n, *row[:2], ("pear", "apple")[row[2]]] for n, row in enumerate(measured(40), 1)],
    header=("id", MARKUP, "mass", "kind"),
)


def paste(student, text):
    student.page.get_by_label("Or paste one").fill(text)


def menu(student, name):
    return student.page.get_by_role("dialog").get_by_role("combobox", name=name)


def tick(student, name):
    return student.page.get_by_role("dialog").get_by_role("checkbox", name=name, exact=True)


def shows(student, name, text):
    expect(menu(student, name).locator("option:checked")).to_have_text(text)


def dialog_says(student, words):
    expect(student.page.get_by_role("dialog")).to_contain_text(words)


def saved(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_points_can_be_drawn_by_touch_erased_and_linked(arrive):
    student = arrive(has_touch=True).open("/playground")
    student.press("Yours", "Use these points")
    student.is_told("Draw points of at least two classes")
    pad = student.page.locator(".pad")
    strokes = {"Class 0": (100, 150, 200), "Class 9": (250,), "Class 4": (300,), "Erase": (150,)}
    for tool, places in strokes.items():
        student.choose(tool)
        for place in places:
            pad.tap(position={"x": place, "y": place})
    expect(student.page.get_by_role("alert")).to_have_count(0)
    student.press("Use these points")
    student.sees("own", re.compile("^4 points"))
    expect(student.button("Yours")).to_have_attribute("aria-pressed", "true")
    link = student.link()
    assert values_of(link)[OWN].y == [0, 0, 2, 1]

    student.open(link).choose("Moons")
    expect(student.readout("own")).to_have_count(0)
    student.settled().press("Yours")
    student.sees("own", re.compile("^4 points"))
    assert student.link() == link


def test_the_points_in_use_are_edited_by_mouse_and_keyboard_and_stay_exact(student):
    own = Own(names=("kg", "cm"), x1=[1.23456789, 9], x2=[100, 300], y=[0, 1])
    student.open(f"/playground?data=own#own={own.text}").press("Yours")
    page, pad = student.page, student.page.locator(".pad")
    dialog_says(student, "2 of at most 500")
    pad.press("Enter")
    student.press("Close", "Yours")
    student.settled().choose("Class 1")
    dialog_says(student, "3 of at most 500")
    corner = pad.bounding_box()
    page.mouse.move(corner["x"] + 150, corner["y"] + 100)
    page.mouse.down()
    page.mouse.move(corner["x"] + 215, corner["y"] + 100, steps=13)
    page.mouse.up()
    student.press("Use these points")
    student.sees("own", re.compile("^8 points"))
    edited = values_of(student.link())[OWN]
    assert (edited.names, edited.y) == (("kg", "cm"), [0, 1, 0, 1, 1, 1, 1, 1])
    assert (edited.x1[0], edited.x2[2]) == (1.23456789, 200)
    student.press("Yours", "Clear")
    dialog_says(student, "0 of at most 500")


def test_the_preview_says_what_it_uses_and_class_1_survives_a_swap(student):
    student.open("/playground").press("Yours")
    asked = student.watch_requests()
    paste(student, FRUIT + "41,?,1,pear\n")
    for words in (
        "“id” is left out: it numbers the rows",
        "40 rows will be used",
        "1 row left out",
    ):
        dialog_says(student, words)
    expect(student.page.locator("th.chosen")).to_have_text([MARKUP, "mass", "kind"])
    shows(student, "Learn", "2 classes; class 1 is pear")
    student.settled()
    assert asked.count("table_panel-read_table") == 1
    assert Axe().run(student.page).response["violations"] == []

    menu(student, "Learn").select_option(label="2 classes; class 1 is apple")
    student.settled().press("Untick all")
    student.is_told("Choose at least one")
    expect(student.button("Use this table")).to_be_disabled()
    tick(student, "mass").check()
    tick(student, MARKUP).check()
    student.settled().press("Use this table")
    student.sees("class1", "class 1: apple")
    assert values_of(student.link())[OWN].names == ("mass", MARKUP)

    student.press("Yours")
    paste(student, as_text(measured(20)))
    expect(tick(student, "größe")).to_be_checked()
    shows(student, "Learn", "2 classes; class 1 is 1")


def test_text_can_be_an_input_and_whole_numbers_classes_or_an_amount(student):
    student.open("/playground?data=iris").press("Yours")
    paste(student, mixed(60))
    shows(student, "Learn", "an amount (regression)")
    menu(student, "Label").select_option(label="stars")
    shows(student, "Learn", "4 classes")
    menu(student, "Learn").select_option(label="an amount (regression)")
    tick(student, "price").uncheck()
    expect(tick(student, "colour")).to_be_checked()
    tick(student, "ripe").uncheck()
    dialog_says(student, "“stars” (an amount) from 4 inputs")
    student.settled().press("Use this table")
    student.sees("own", re.compile("^60 rows: learning “stars”"))
    own = values_of(student.link())[OWN]
    assert own.names == ("size", "colour = blue", "colour = green", "colour = red")
    assert (own.classes, own.y[:4]) == ((), [1, 2, 5, 3])
    student.press("Yours")
    expect(student.page.get_by_text("cannot be edited here")).to_be_visible()


def test_it_asks_where_two_columns_could_be_the_label(student):
    rows = [[("a", "b")[n % 2], *row[:2], ("u", "v")[n < 9]] for n, row in enumerate(measured(20))]
    student.open("/playground").press("Yours")
    paste(student, as_text(rows, header=("shop", "size", "mass", "town")))
    dialog_says(student, "Which column is the label: “shop” or “town”?")
    menu(student, "Label").select_option(label="shop")
    shows(student, "Learn", "2 classes; class 1 is b")
    expect(student.page.get_by_text("Which column")).to_have_count(0)


def test_on_a_phone_errors_are_in_view_and_no_old_preview_stays_bright(arrive, tmp_path):
    student = arrive(390, 844).open("/playground")
    page, good = student.page, saved(tmp_path, "good.csv", FRUIT)
    rows, alert = page.get_by_role("group", name="The first rows"), page.get_by_role("alert")
    student.press("Yours")
    student.choose_file("Choose a file", good)
    expect(rows).to_be_in_viewport(ratio=1)
    student.choose_file("Choose a file", saved(tmp_path, "empty.csv", ""))
    student.is_told("empty")
    expect(alert).to_be_in_viewport(ratio=1)
    expect(rows).to_be_hidden()

    paste(student, FRUIT)
    expect(student.button("Use this table")).to_be_enabled()
    student.goes_offline()
    student.choose_file("Choose a file", saved(tmp_path, "next.csv", as_text(measured(20))))
    student.is_told("not answering")
    student.is_dimmed(rows)
    expect(student.button("Use this table")).to_be_disabled()
    expect(page.get_by_text("host")).to_have_count(0)
    student.comes_online()
    dialog_says(student, "next.csv: 20 rows")
    student.is_dimmed(rows, False)


def test_a_file_that_is_too_large_is_told_the_limit(student, tmp_path):
    student.open("/playground").press("Yours")
    for megabytes in (5.5, 9):
        paste(student, f"Before {megabytes} MB\n{FRUIT}")
        expect(student.button("Use this table")).to_be_enabled()
        large = saved(tmp_path, "large.csv", "1,2,0\n" * int(megabytes * 2**20 / 6))
        student.choose_file("Choose a file", large)
        student.is_told("5 MB")
        expect(student.page.locator("#table-use")).to_be_disabled()
    student.problems[:] = [it for it in student.problems if "413" not in it]


@pytest.mark.parametrize("table", [lambda: as_text(measured(2100)), lambda: wide(2100, 64)])
def test_a_link_to_a_long_table_asks_for_the_file(student, tmp_path, table):
    right = saved(tmp_path, "right.csv", table())
    student.open("/playground?hidden=2").press("Yours")
    student.choose_file("Choose a file", right)
    student.press("Use this table")
    student.sees("own", re.compile("2,000 of 2,100 rows.*Send the file"))
    student.press("Step")
    student.sees("epoch", "1")
    link, loss = student.link(), student.readout("test_loss").inner_text()
    assert len(link) < 200 + 3 * (len(values_of(link)[COLUMNS]) - 3)
    student.open(link).is_told("needs the file")
    student.choose_file("Choose the file", saved(tmp_path, "wrong.csv", as_text(measured(600))))
    student.is_told("not the table")
    student.choose_file("Choose the file", right)
    student.sees("test_loss", loss)
    assert student.link() == link


@pytest.mark.parametrize("name", ["mlp", "trials"])
def test_other_pages_ask_for_the_file_too(student, tmp_path, name):
    table = saved(tmp_path, "table.csv", as_text(measured(600)))
    link = links.write(with_file(links.read(PLAYGROUND, ""), table.read_bytes()))
    student.open(link.replace("playground", name)).choose_file("Choose the file", table)
    expect(student.button("Copy link")).to_be_visible()
    assert re.search(rf"/{name}\?.*file=", student.link())
