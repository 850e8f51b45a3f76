"""A beginner brings a table with faults, and is told what was done about them."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from dashboard.replay import values_of
from dashboard.settings.training import L2
from tests.support.tables import as_workbook, measured
from tests.tables.examples import file_of, measurements, passengers, words

NOISY = "/playground?data=moons&points=40&noise=0.35&data_seed=10&hidden=16,16&epoch=400"
CURE = "Start again with more L2 penalty"


def bring(student, folder, content):
    (folder / "table.csv").write_bytes(content)
    student.press("Yours")
    student.choose_file("Choose a file", folder / "table.csv")
    return student.page.get_by_role("dialog")


@pytest.mark.parametrize("size", [(1366, 768), (390, 844)])
def test_the_titanic_table_is_explained_overfits_and_is_cured(arrive, tmp_path, size):
    student = arrive(*size).open("/playground?speed=600&stop=500")
    dialog = bring(student, tmp_path, passengers()["seaborn"])
    expect(dialog).to_contain_text("“alive” is left out: it says the same as the label")
    expect(student.button("Use this table")).to_be_in_viewport()
    student.press("Use this table")
    student.sees("own", re.compile("“alive” is left out"))
    student.settled().press("Play")
    student.wait_for_epoch(500)
    student.is_told("This network is overfitting.")
    mark = student.page.get_by_text("overfitting begins")
    expect(mark).to_be_visible()

    student.press(CURE)
    student.sees("epoch", "0")
    student.waits_until(lambda: values_of(student.link())[L2] == 0.03)
    student.press("Play")
    student.wait_for_epoch(500)
    expect(student.readout("overfitting")).to_have_count(0)
    expect(mark).to_have_count(0)
    expect(student.button(CURE)).to_be_hidden()


def test_a_locked_penalty_is_not_offered(student):
    student.open(f"{NOISY}&lock=l2").is_told("This network is overfitting.")
    expect(student.button(CURE)).to_have_count(0)


def test_switches_settle_what_minus_999_and_na_mean(student, tmp_path):
    (sizes, is_large), row = measurements(), np.arange(200)
    length = np.where(row % 10 == 1, -999, sizes["length"])
    label = np.where(row % 4 == 0, "NA", words(is_large))
    content = file_of(length=length, width=sizes["width"], label=label)
    dialog = bring(student.open("/playground"), tmp_path, content)
    expect(dialog).to_contain_text("is “NA” a class, or does it mean that the label is missing?")
    expect(dialog).to_contain_text("130 rows will be used")
    dialog.get_by_text("Learn “NA” as a class").click()
    expect(dialog).to_contain_text("180 rows will be used, to learn “label” (3 classes)")
    dialog.get_by_text("Use -999 as a real measurement").click()
    expect(dialog).to_contain_text("200 rows will be used")


def test_a_workbook_that_is_given_to_open_is_sent_to_yours(student, tmp_path):
    (tmp_path / "table.xlsx").write_bytes(as_workbook(measured(9)))
    student.open("/playground").press("Open")
    student.choose_file("Choose a saved model", tmp_path / "table.xlsx")
    student.is_told("This is a workbook, and not a saved model. To learn from a table, press Yours")
