"""The model card of a project on a table."""

import re

from playwright.sync_api import expect

from dashboard.replay import replay
from tests.support.looks import serious

LINK = "/playground?data=penguins&hidden=4&epoch=50"


def test_a_card_has_groups_a_new_case_and_its_makers_words_and_travels_in_the_link(student):
    page = student.open(LINK).page
    student.press("Model card", "sex")
    card = page.locator(".model-card")
    for name, scores in replay(f"{LINK}&group=sex")["groups"].items():
        row = card.get_by_role("row").filter(has=page.get_by_text(name, exact=True))
        expect(row).to_contain_text(f"of {scores['test_rows']})" if scores["test_rows"] else "none")
    for label, text in (("Bill depth", "14,5"), ("Flipper length", "225"), ("Body mass", "5500")):
        page.get_by_role("textbox", name=label).fill(text)
    expect(student.readout("new_case")).to_contain_text("Gentoo")
    page.get_by_role("textbox", name="Body mass").fill("heavy")
    expect(page.get_by_text("this is not a number")).to_be_visible()
    page.locator(".card-panel textarea").first.fill("For <b>bird</b> counts.")
    page.keyboard.press("Tab")
    expect(card).to_contain_text("For <b>bird</b> counts.")
    assert serious(page) == []
    assert "For <b>bird</b> counts." in student.download("Download the card").read_text("utf-8")
    page.reload()
    expect(card).to_contain_text("For <b>bird</b> counts.")
    student.press("Play")
    expect(card).to_contain_text(re.compile(r"At epoch \d{3}"))
    student.state_is("running")


def test_a_cards_words_are_kept_at_each_pause_in_typing_and_lose_no_space(student):
    page = student.open(LINK).page
    student.press("Model card")
    for words in ("It fails ", "on chicks"):
        page.get_by_role("textbox", name="Where it fails").press_sequentially(words)
        expect(page.locator(".model-card")).to_contain_text(words.strip())
        student.settled()
    page.reload()
    expect(page.get_by_role("textbox", name="Where it fails")).to_have_value("It fails on chicks")
