"""Using a page as a student does: by the names on its controls."""

import json

from playwright.sync_api import expect

from dashboard.lessons.blocks import Try
from dashboard.playback.replay import replay


class Student:
    def __init__(self, page, site):
        self.page, self.site = page, site

    def open(self, link):
        self.page.goto("about:blank")
        self.page.goto(link if link.startswith("http") else self.site + link)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(".page.ready")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).first.click()

    def slider(self, name):
        return self.page.get_by_role("slider", name=name, exact=True)

    def type(self, name, text):
        box = self.page.get_by_role("textbox", name=name)
        box.fill(text)
        box.press("Enter")

    def readout(self, name):
        return self.page.locator(f'[data-readout="{name}"]').first

    def sees(self, name, text):
        expect(self.readout(name)).to_have_text(text)

    def state_is(self, state):
        expect(self.page.locator(".page")).to_have_attribute("data-state", state)

    @property
    def epoch(self):
        return int(self.readout("epoch").inner_text())

    def wait_for_epoch(self, epoch):
        self.page.wait_for_function(
            "n => +document.querySelector('[data-readout=epoch]').textContent >= n", arg=epoch
        )

    def waits_until(self, happened):
        for _ in range(900):
            if happened():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("It never happened.")

    def link(self):
        self.press("Copy link")
        return self.page.evaluate("navigator.clipboard.readText()")

    def sees_what_replay_gives(self, link, **more):
        told = replay(link, **more)
        self.sees("epoch", str(told["epoch"]))
        shown = [name for name in ("train_loss", "test_loss") if self.readout(name).count()]
        assert shown
        for name in shown:
            self.page.wait_for_function(
                "([n, x]) => Math.abs(document.querySelector(`[data-readout=${n}]`).textContent"
                ".replace('−', '-') - x) < 0.000051",
                arg=[name, told[name]],
            )

    def delay(self, milliseconds):
        session = self.page.context.new_cdp_session(self.page)
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.enable")
        session.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": milliseconds} | speeds
        )

    def watch_requests(self):
        """A list that grows with the name of each service asked."""
        asked = []

        def note(request):
            if request.method == "POST":
                asked.append(json.loads(request.post_data)["output"])

        self.page.on("request", note)
        return asked

    def in_module(self, name, function, argument=None):
        """Call `function(module, argument)` in the page, with one of Foldlab's own modules."""
        address = f"new URL('{name}', document.getElementById('_dash-renderer').src)"
        return self.page.evaluate(f"async x => ({function})(await import({address}), x)", argument)

    def go(self, name):
        """By the menu, which is quicker than loading afresh."""
        link = self.page.get_by_role("navigation", name="Pages").get_by_role("link", name=name)
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        return self.ready()

    def choose_file(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(path)

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def value(self, label):
        """What is in a box, once it has been filled."""
        box = self.page.get_by_role("textbox", name=label, exact=True)
        expect(box).not_to_have_value("")
        return box.input_value()

    def is_told(self, words):
        expect(self.page.get_by_role("alert").filter(has_text=words)).to_be_visible()

    def tries_everything(self, lesson):
        """Each experiment's button leads to the readouts that the lesson expects."""
        for block, box in zip(lesson.every(Try), self.page.locator(".try").all(), strict=True):
            box.get_by_role("button").click()
            expect(box).to_have_attribute("data-holds", "true")
            for name, text in block.expect.items():
                if ".." not in text and self.readout(name).count():
                    self.sees(name, text)
