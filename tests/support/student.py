"""Using a page as a student does: by the names on its controls."""

import json
import re
import time
from itertools import takewhile

from playwright.sync_api import expect

from dashboard.course.facts import bounds, holds
from dashboard.lesson_format.blocks import Step, Try
from dashboard.replay import replay

CALLBACKS = re.compile("/_dash-update-component")
QUIET = 0.4  # seconds without a request, after which the page has nothing more to ask


def callback_name(request):
    """Such as "player-next_reel", or "" for a request that no `latest_callback` made."""
    first = json.loads(request.post_data)["inputs"][0]["id"] if request.method == "POST" else ""
    return first.get("gate", "") if isinstance(first, dict) else ""


def shows(readout, expected):
    """Whether a readout's words, such as "96.5%" or "3 of 4", say what a lesson expects."""
    if not (ends := bounds(expected)):
        return readout.split() == expected.split()
    first = readout.partition(" ")[0]
    if first.endswith("%"):  # it is rounded to one place
        return holds(first[:-1], f"{100 * ends[0] - 0.05}..{100 * ends[1] + 0.05}")
    return holds(first, expected)


class Student:
    def __init__(self, page, site):
        self.page, self.site = page, site
        self.in_flight, self.last_heard = set(), 0
        page.on("request", lambda request: self._heard(self.in_flight.add, request))
        for end in ("requestfinished", "requestfailed"):
            page.on(end, lambda request: self._heard(self.in_flight.discard, request))

    def _heard(self, note, request):
        if request.method == "POST":
            note(request)
            self.last_heard = time.monotonic()

    def open(self, link):
        self.page.goto("about:blank")
        self.in_flight.clear()
        self.page.goto(link if link.startswith("http") else self.site + link)
        return self.ready()

    def ready(self, name=""):
        self.page.wait_for_selector(f".page-{name}" if name else ".page", state="attached")
        return self

    def settled(self):
        """Wait until the page has asked all that it is going to."""
        self.last_heard = max(self.last_heard, time.monotonic() - QUIET / 2)
        self.waits_until(lambda: not self.in_flight and time.monotonic() - self.last_heard > QUIET)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).first

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def choose(self, *names):
        """One of a row of choices. Its radio button is hidden behind its label."""
        for name in names:
            exact = self.page.get_by_text(name, exact=True)
            self.page.locator(".btn-check + label").filter(visible=True).and_(
                exact.or_(self.page.locator("label", has=exact))
            ).first.click()

    def slider(self, name):
        return self.page.get_by_role("slider", name=name, exact=True)

    def slide(self, name, stops):
        for _ in range(abs(stops)):
            self.slider(name).press("ArrowRight" if stops > 0 else "ArrowLeft")

    def type(self, name, text):
        box = self.page.get_by_role("textbox", name=name)
        box.fill(text)
        box.press("Enter")

    def draws(self, strokes):
        """On the pad, whose side is 1."""
        box, mouse = self.page.locator(".stroke-pad").bounding_box(), self.page.mouse
        for stroke in strokes:
            first, *rest = (stroke * box["width"] + [box["x"], box["y"]]).tolist()
            mouse.move(*first)
            mouse.down()
            for pixel in rest:
                mouse.move(*pixel)
            mouse.up()

    def checks(self):
        """The goal of the challenge on show is met."""
        card = self.page.locator(".challenge").filter(visible=True).first
        card.get_by_role("button", name="Check").click()
        expect(card).to_have_class(re.compile(r"\bmet\b"))

    def readout(self, name):
        return self.page.locator(f'[data-readout="{name}"]:not(.comparison *)').first

    def sees(self, name, text):
        expect(self.readout(name)).to_have_text(text)

    def sees_curves(self, pattern):
        name = re.compile(f"^The losses, by epoch: {pattern}$")
        expect(self.page.get_by_role("img", name=name)).to_be_visible()

    def state_is(self, state):
        expect(self.page.locator("[data-state]:not(.comparison *)").first).to_have_attribute(
            "data-state", state
        )

    def is_dimmed(self, locator, dimmed=True):
        opacity = (
            "e => { let o = 1; for (; e; e = e.parentElement) o *= getComputedStyle(e).opacity;"
            "return o }"
        )
        self.waits_until(lambda: (locator.evaluate(opacity) < 0.5) == dimmed)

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
        expect(self.page.locator("#connection")).to_be_hidden()  # it may rest before it retries
        self.settled().press("Copy link")
        self.button("Copied").wait_for()  # it is there for a second, once the link has been copied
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

    def goes_offline(self):
        self.settled().page.route(CALLBACKS, lambda route: route.abort())

    def comes_online(self):
        self.page.unroute(CALLBACKS)

    def watch_requests(self):
        """A list that grows with the name of each callback asked."""
        asked = []
        self.page.on("request", lambda it: it.method == "POST" and asked.append(callback_name(it)))
        return asked

    def go(self, name):
        """By the menu, which is quicker than loading afresh."""
        menu = self.page.get_by_role("navigation", name="Pages")
        link = menu.locator("a", has_text=name).first
        if not link.is_visible():  # the course's list is not drawn until it is opened
            holder = menu.locator(".dropdown", has_text=name) if link.count() else menu
            holder.locator(".dropdown-toggle").first.click()
        path = link.get_attribute("href")
        link.click()
        expect(self.page).to_have_url(re.compile(re.escape(path) + r"($|[?#])"))
        self.ready(path.rpartition("/")[2])
        return self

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

    def turns_to(self, position):
        self.page.get_by_label("Go to a step").select_option(str(position))
        expect(self.page.locator(".step").nth(position - 1)).not_to_have_attribute("hidden", "")
        self.settled()

    def tries(self, lesson, number):
        """An experiment's button leads to the readouts that the lesson expects."""
        wanted = lesson.every(Try)[number]
        before = list(takewhile(lambda part: part is not wanted, lesson.parts))
        if step := sum(isinstance(part, Step) for part in before):
            self.turns_to(step)
        box = self.page.locator(".try", has=self.page.locator(f'[data-experiment="{number}"]'))
        box.get_by_role("button").click()
        expect(box.locator(".outcome.holds")).to_be_visible()
        shown = {name: text for name, text in wanted.expect.items() if self.readout(name).count()}
        for name, text in shown.items():
            self.waits_until(
                lambda name=name, text=text: shows(self.readout(name).text_content(), text)
            )
        return shown

    def tries_everything(self, lesson):
        checked = [self.tries(lesson, number) for number in range(len(lesson.every(Try)))]
        assert any(checked)


def box(student, name):
    return student.page.get_by_role("textbox", name=name, exact=True)
