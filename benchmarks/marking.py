"""How long does /mark take over a long worksheet, and over 300 hand-ins of each lesson?

In a lesson, each student has solved every challenge, and each run is trained to its own epoch.
"""

import random
import time
from datetime import UTC, datetime
from urllib.parse import urlencode

import psutil
from playwright.sync_api import FilePayload, Page, sync_playwright

from benchmarks.targets import Targets
from dashboard.catalog import course, syllabus
from dashboard.course.hand_ins import Given, HandIn, hand_in_link
from dashboard.course.worksheets import sheet_links, worksheet_form
from dashboard.lesson_format.answer_key import name_of
from dashboard.lesson_format.blocks import Asked, Challenge, Written
from dashboard.lesson_format.glossary import glossary
from dashboard.settings import links
from tests.support.chromium import launch
from tests.support.serving import serving

STUDENTS, LONGEST = 300, 30  # seconds
LONGEST_TASK = """() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    longest = Math.max(longest, ...tasks.getEntries().map((task) => task.duration));
  }).observe({type: "longtask"});
}"""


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


def long_worksheet() -> tuple[str, bytes]:
    """The teacher's link to 60 questions, a third of them written, and a file of 500 hand-ins."""
    blocks = (
        "```question\nask: Which, {0}?\nanswers: [{{say: This, right: true}}, {{say: That}}]\n```\n"
        "```number\nask: How many, {0}?\nanswer: 2\n```\n```written\nask: Why, {0}?\n```\n"
    )
    text = "---\ntitle: Long\nscene: text\n---\n" + "".join(map(blocks.format, range(20)))
    lesson, luck, lines = worksheet_form(text).lesson, random.Random(0), []
    assert lesson
    for student in range(500):
        answers = {}
        for block in lesson.every(Asked):
            words = " ".join(luck.choices(list(glossary()), k=8))
            said = words if isinstance(block, Written) else luck.choice("12")
            answers[block.id] = Given(first=said, last=said)
        name, now = f"Student {student}", datetime.now(UTC)
        work = HandIn(of=name_of(lesson), title="Long", name=name, time=now, answers=answers)
        lines.append(f"{name}, https://school.example{hand_in_link(work)}")
    return sheet_links(text).teacher, "\n".join(lines).encode()


def tab_megabytes() -> float:
    processes = psutil.Process().children(recursive=True)
    tabs = (each for each in processes if "--type=renderer" in " ".join(each.cmdline()))
    return float(max(tab.memory_info().rss for tab in tabs)) / 1e6


def mark_long_worksheet(targets: Targets, page: Page, site: str) -> None:
    link, content = long_worksheet()
    page.goto(f"{site}/mark?{urlencode({'assignment': link})}", wait_until="networkidle")
    page.evaluate(LONGEST_TASK)
    began = time.perf_counter()
    file: FilePayload = {"name": "class.txt", "mimeType": "text/plain", "buffer": content}
    page.locator("#mark-file input").set_input_files(file)
    page.get_by_role("button", name="Go on to the marks").click()
    page.locator("#mark-page[data-state=finished]").wait_for(timeout=10_000 * LONGEST)
    page.evaluate(
        "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
    )
    targets.report("500 hand-ins of 60 questions", time.perf_counter() - began, "s", most=8)
    targets.report("  The tab's memory", tab_megabytes(), "MB", most=400)
    targets.report("  Its longest pause", page.evaluate("longest") / 1000, "s", most=1)
    page.close()


def main() -> None:
    targets = Targets()
    with serving() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        mark_long_worksheet(targets, browser.new_page(), site)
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
