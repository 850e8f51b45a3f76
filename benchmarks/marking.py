"""How long does /mark take over 300 hand-ins, in a browser?

Each student has solved every challenge, and each run is trained again to its own epoch.
"""

import random
import time
from datetime import UTC, datetime
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.targets import Targets
from dashboard.catalog import course, syllabus
from dashboard.course.hand_ins import Given, HandIn, hand_in_link
from dashboard.lesson_format.blocks import Asked, Challenge
from dashboard.settings import links
from tests.support.chromium import launch
from tests.support.serving import serving

STUDENTS, LONGEST = 300, 30  # seconds


def hand_in(path: str, student: int) -> str:
    luck, answers = random.Random(student), {}
    for block in course()[path].every(Asked):
        text = str(luck.randint(1, 3))
        if isinstance(block, Challenge):
            solved = dict(links.pairs_of(f"?{block.set}&{block.solution}"))
            if "epoch" in solved:
                solved["epoch"] = str(int(solved["epoch"]) + student)
            text = f"?{urlencode(solved)}"
        answers[block.id] = Given(first=text, last=text)
    name, now = f"Student {student}", datetime.now(UTC)
    return hand_in_link(HandIn(of=path, title=path, name=name, time=now, answers=answers))


def main() -> None:
    targets = Targets()
    with serving() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        for path in (lesson.path for lesson in syllabus()):
            page = browser.new_page()
            page.goto(f"{site}/mark")
            links_handed = "\n".join(site + hand_in(path, student) for student in range(STUDENTS))
            page.get_by_role("textbox", name="Names and links").fill(links_handed)
            began = time.perf_counter()
            page.get_by_role("button", name="Mark", exact=True).click()
            page.wait_for_selector("#mark-page[data-state=finished]", timeout=10_000 * LONGEST)
            targets.report(
                f"{STUDENTS} hand-ins of {path}", time.perf_counter() - began, "s", most=LONGEST
            )
            page.close()
    targets.finish()


if __name__ == "__main__":
    main()
