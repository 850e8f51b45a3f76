"""Checking a comparison's panes in a browser."""

from playwright.sync_api import expect

from dashboard.formats import decimal
from dashboard.replay import replay


def sees_each_pane(student, link):
    for letter, told in zip("AB", replay(link)["panes"], strict=True):
        pane = student.page.get_by_role("group", name=f"Pane {letter}")
        expect(pane.locator("[data-readout=test_loss]")).to_have_text(decimal(told["test_loss"], 4))
