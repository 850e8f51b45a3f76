"""Take the docs' pictures from the running pages."""

import io
import random
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import numpy as np
from PIL import Image
from playwright.sync_api import FloatRect, Page, sync_playwright

from dashboard.catalog import course
from dashboard.classroom.commands.running import RenameClass
from dashboard.classroom.teacher_key import teacher_key
from dashboard.cli.capacity.live_loads import joined
from dashboard.cli.capacity.members import own_class
from dashboard.course.hand_ins import Given, HandIn, hand_in_link
from dashboard.lesson_format.blocks import EDITION, Asked, Challenge, Number, Question, Written
from dashboard.server.serving import NETWORK_ADDRESS
from dashboard.settings.links import pairs_of
from tests.support.chromium import launch
from tests.support.serving import serving

DOCS = Path(__file__).parents[1] / "docs"
STEPS = {2: 10, 3: 10, 4: 10, 5: 30, 7: 40}  # of /bend, and how many frames each one gets


def tour(page: Page) -> None:
    scrubber, times = page.get_by_role("slider", name="Progress"), []
    frames: list[Image.Image] = []
    for step, count in STEPS.items():
        page.get_by_label("Go to a step").select_option(str(step))
        page.wait_for_timeout(500)
        for tick in range(1, count + 1):
            scrubber.fill(f"{round(tick / count, 2):g}")
            page.wait_for_timeout(60)
            shot = Image.open(io.BytesIO(page.locator(".picture").screenshot())).convert("RGB")
            size = 480, 480 * shot.height // shot.width
            frames.append(shot.resize(frames[0].size if frames else size, Image.Resampling.LANCZOS))
            times.append(70 if tick < count else 600)
    # One palette for all frames, so that colours do not flicker.
    samples = Image.fromarray(np.vstack([np.asarray(frame) for frame in frames[::10]]))
    palette = samples.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(DOCS / "bend.gif", save_all=True, append_images=rest, duration=times, loop=0)


def top(height: int) -> FloatRect:
    return {"x": 0, "y": 0, "width": 1366, "height": height}


def right_answer(task: Asked) -> str:
    if isinstance(task, Question):
        return next(str(n) for n, answer in enumerate(task.answers, 1) if answer.right)
    if isinstance(task, Challenge):
        return "?" + urlencode(dict(pairs_of(f"?{task.set}&{task.solution}")))
    return "In my own words." if isinstance(task, Written) else str(getattr(task, "answer", ""))


def room(page: Page, site: str) -> None:
    """Simulated students, part of the way through a lesson."""
    lesson, luck = course()["/shapes"], random.Random(2)
    with own_class(site, teacher_key()) as teacher:
        teacher.do(RenameClass(name="9B"))
        teacher.set_work(lesson.path)
        for number, member in enumerate(joined(teacher, 30)):
            step = luck.choice([3, 5, 6, 7, 8, 8, 9])
            parts = [part for _, parts in lesson.sections().steps[:step] for part in parts]
            answers = []
            for block in (part for part in parts if isinstance(part, Question)):
                right = int(right_answer(block))
                wrong = right % len(block.answers) + 1
                tries = luck.choice([[right]] * 8 + [[wrong, right], [wrong], [wrong] * 3])
                answers += [member.entry(lesson.path, block.id, str(each)) for each in tries]
            for task in (part for part in parts if isinstance(part, Number | Written | Challenge)):
                entry = member.entry(lesson.path, task.id, right_answer(task))
                answers.append(entry | {"met": True} if isinstance(task, Challenge) else entry)
            place = {"name": lesson.path, "step": step}
            member.poll(answers=answers, place=place, is_hand_raised=number == 11)
        page.goto(f"{site}/class#teacher={teacher.secret}")
        page.wait_for_selector(".room-grid")
        page.screenshot(path=DOCS / "class.png", clip=top(690))
        page.get_by_text("Marks", exact=True).first.click()
        page.locator(".answers-grid").wait_for()
        page.wait_for_timeout(5000)  # for the challenges to be checked
        page.screenshot(path=DOCS / "class-marks.png", clip=top(560))
        page.goto(f"{site}/projector")
        page.get_by_role("img", name="QR code").wait_for()
        page.screenshot(path=DOCS / "projector.png")


def preparing(page: Page, site: str) -> None:
    page.goto(f"{site}/teachers")
    page.locator(".planned-class").first.wait_for()
    page.screenshot(path=DOCS / "plan.png", clip=top(560))
    page.get_by_role("link", name="What is a neural network for?", exact=True).click()
    page.locator(".lesson-notes canvas").wait_for()
    page.screenshot(path=DOCS / "notes.png", clip=top(640))
    page.goto(f"{site}/write?start=week2")
    page.get_by_role("button", name="Choice").filter(has=page.locator(".card-kind")).first.click()
    page.wait_for_timeout(3000)
    page.screenshot(path=DOCS / "write.png")


def marking(page: Page, site: str) -> None:
    """Simulated students' answers to a lesson."""
    lesson, luck, lines = course()["/neuron"], random.Random(1), []
    for number in range(1, 9):
        answers = {}
        for task in (part for part in lesson.core_parts() if isinstance(part, Asked)):
            right = right_answer(task)
            first = right if isinstance(task, Challenge) else luck.choice([right] * 3 + ["1"])
            answers[task.id] = Given(first=first, last=luck.choice([first, right]))
        name, now = f"Student {number}", datetime.now(UTC)
        work = HandIn(
            of=lesson.path,
            title=lesson.front.title,
            name=name,
            time=now,
            answers=answers,
            edition=EDITION,
        )
        lines.append(site + hand_in_link(work))
    page.goto(f"{site}/mark")
    page.get_by_label("Names and links").fill("\n".join(lines))
    for name in ("Mark", "Go on to the marks"):
        page.get_by_role("button", name=name, exact=True).click()
    page.locator("#mark-page[data-state=finished]").wait_for()
    page.screenshot(path=DOCS / "mark.png", clip=top(560))


if __name__ == "__main__":
    laptop: dict[str, Any] = {NETWORK_ADDRESS: "http://192.168.1.20:8050"}  # only ever shown
    with serving(**laptop) as site, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.goto(f"{site}/playground?epoch=400")
        page.wait_for_selector('[data-state="paused"] .loss-curves')
        page.wait_for_timeout(2500)
        page.screenshot(path=DOCS / "playground.png")
        page.goto(f"{site}/start")
        page.locator(".apple-map > svg").wait_for()
        page.wait_for_timeout(1000)
        page.screenshot(path=DOCS / "lesson.png")
        page.goto(f"{site}/bend")
        page.wait_for_selector(".space")
        tour(page)
        room(page, site)
        preparing(page, site)
        marking(page, site)
