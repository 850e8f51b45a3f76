"""The wait after each action at every step of the course, at 150 ms of latency."""

import argparse
import statistics
from collections.abc import Callable, Iterator
from functools import partial

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.targets import Targets
from benchmarks.waits import LATENCY, opened, wait_after
from dashboard.catalog import syllabus
from dashboard.lesson_format.lesson import Lesson
from tests.support.chromium import launch
from tests.support.serving import serving

LONGEST = 300  # milliseconds
READING = 3000  # more on the first step, before any action
Action = tuple[str, Callable[[], object]]


def nudge(slider: Locator) -> None:
    is_at_end = slider.get_attribute("aria-valuenow") == slider.get_attribute("aria-valuemax")
    slider.press("ArrowLeft" if is_at_end else "ArrowRight")


def actions_on_show(page: Page) -> Iterator[Action]:
    """The first of each kind that the step has."""
    kinds: dict[str, tuple[str, Callable[[Locator], object]]] = {
        "a slider": (".stage [role=slider]", nudge),
        "a choice": (".stage .btn-check:not(:checked, :disabled) + label", Locator.click),
        "an answer": (".quiz .btn-check:enabled + label", Locator.click),
        "Check": (".challenge .check button:enabled", Locator.click),
        "an experiment": (".try button", Locator.click),
    }
    for name, (selector, use) in kinds.items():
        found = page.locator(selector).filter(visible=True).first
        if found.count():
            yield name, partial(use, found)


def walk(page: Page, lesson: Lesson) -> Iterator[Action]:
    for position in range(1, len(lesson.steps) + 1):
        if position == lesson.core_length + 1:  # there Next leads to the next lesson
            menu = page.get_by_label("Go to a step")
            yield f"the menu, to step {position}", partial(menu.select_option, str(position))
        elif position > 1:
            yield f"Next, to step {position}", page.locator(".tour-next button:visible").click
        for name, action in actions_on_show(page):
            yield f"{name} at step {position}", action


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", help="only these lessons, such as /xor")
    paths, targets, every_wait = parser.parse_args().paths, Targets(), []
    with serving() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        for lesson in (lesson for lesson in syllabus() if not paths or lesson.path in paths):
            with opened(browser, site + lesson.path, LATENCY) as page:
                page.wait_for_timeout(READING)
                timed = {name: wait_after(page, action) for name, action in walk(page, lesson)}
            waits = [round(wait) for wait, _ in timed.values()]
            title = f"{lesson.path}: the longest of {len(waits)}"
            targets.report(title, max(waits), "ms", most=LONGEST)
            for name, (wait, requests) in timed.items():
                if wait > LONGEST:
                    print(f"    {name}: {wait:.0f} ms. {', '.join(requests[:6])}", flush=True)
            every_wait += waits
    targets.report(f"The median of all {len(every_wait)}", statistics.median(every_wait), "ms")
    targets.report(f"Over {LONGEST} ms", sum(wait > LONGEST for wait in every_wait), "actions")
    targets.finish()


if __name__ == "__main__":
    main()
