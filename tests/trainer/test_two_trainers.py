"""A page may have more than one trainer."""

from playwright.sync_api import expect

from dashboard.replay import replay
from tests.support.serving import serving


def test_two_trainers_run_side_by_side(student):
    with serving(module="tests.support.two_trainers") as site:
        left, right = (
            student.open(site + "/playground").page.locator(it) for it in (".left", ".right")
        )
        right.get_by_role("slider", name="Neurons per layer").press("ArrowRight")
        student.settled()
        for pane in (left, right):
            pane.get_by_role("button", name="Play").click()
        for pane, query in ((left, "data=moons&epoch=40"), (right, "hidden=4&epoch=60")):
            loss = replay(f"/playground?{query}")["train_loss"]
            expect(pane.locator('[data-readout="train_loss"]')).to_have_text(f"{loss:.4f}")
        student.page.goto("about:blank")
