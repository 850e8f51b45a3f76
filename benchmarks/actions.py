"""The wait after each action outside the lessons, at 150 ms of latency, and each command's time."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Browser, FilePayload, Page, sync_playwright

from benchmarks.targets import Targets
from benchmarks.waits import LATENCY, opened, wait_after
from dashboard.classroom.access import new_secret
from dashboard.classroom.classes import start_class
from dashboard.classroom.commands import carry_out
from dashboard.classroom.commands.setting import SetWork
from dashboard.classroom.joining import join
from dashboard.classroom.polling import Poll, answer_poll
from tests.support.chromium import launch
from tests.support.serving import serving

Act = Callable[[Page], object]


class Row(NamedTuple):
    name: str
    link: str
    action: Act
    before: Sequence[Act] = ()  # which is not timed


def press(name: str) -> Act:
    return lambda page: page.get_by_role("button", name=name, exact=True).first.click()


def choose(name: str) -> Act:
    return lambda page: page.locator(".btn-check + label", has_text=name).first.click()


def give_table(rows: int) -> Act:
    numbers = np.random.default_rng(0).normal(size=(rows, 6))
    lines = [
        ",".join(f"{x:.3f}" for x in row) + f",{'ab'[int(row[0] > row[1])]}" for row in numbers
    ]
    content = "\n".join(["u,v,w,x,y,z,kind", *lines]).encode()
    file: FilePayload = {"name": "table.csv", "mimeType": "text/csv", "buffer": content}
    return lambda page: page.locator("[role=dialog] input[type=file]").first.set_input_files(file)


LARGE = "/playground?hidden=16,16,16&points=1000&epoch=300"
ROWS = [
    *(
        Row(f"Playground, {size}: {name}", link, press(name))
        for size, link in (("usual", "/playground"), ("large", LARGE))
        for name in ("Code", "Open", "Save", "Share", "Hand in", "Yours", "Compare")
    ),
    *(
        Row(f"Own table of {rows:,} rows", "/playground", give_table(rows), [press("Yours")])
        for rows in (2000, 20_000)
    ),
    Row("Trials, to the last seed", "/playground", press("Try many seeds")),
    *(
        Row(f"/write, {name}: {action}", f"/write?start={start}", press(action))
        for name, start in (("a week's worksheet", "week1"), ("the longest lesson", "descent"))
        for action in ("Written", "Get the links")
    ),
    Row("A lesson's Hand in", "/neuron", press("Hand in")),
]


def class_rows() -> Iterator[Row]:
    for size in (30, 300):
        secret = new_secret()
        code = start_class(os.environ["FOLDLAB_TEACHER_KEY"], "9B", secret).code
        carry_out(secret, SetWork(link="/neuron"))
        for number in range(size):
            student = new_secret()
            join(code, f"Student {number}", student)
            given = {"id": "try", "time": 1, "lesson": "/neuron", "question": 1, "answer": "1"}
            answer_poll(Poll.model_validate({"secret": student, "changes": {"answers": [given]}}))
        link = f"/class#teacher={secret}"
        for tab in ("Students", "Marks", "Term"):
            yield Row(f"A class of {size}: {tab}", link, choose(tab))


def time_row(browser: Browser, site: str, row: Row) -> float:
    with opened(browser, site + row.link, LATENCY) as page:
        for action in row.before:
            wait_after(page, partial(action, page))
        return wait_after(page, partial(row.action, page))[0]


def time_command(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-m", "dashboard", *arguments], check=True, capture_output=True)
    return 1000 * (time.perf_counter() - began)


COMMANDS = {
    "--help": ["--help"],
    "classes": ["classes"],
    "code": ["code", "/playground"],
    "sheet": ["sheet", "dashboard/course/ready_worksheets/week1.md"],
    "replay, 1 link": ["replay", "/playground?epoch=1000"],
    "replay, 10 links": ["replay", *(f"/playground?epoch=1000&seed={n}" for n in range(10))],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose names have one of these")
    words, targets = parser.parse_args().words or [""], Targets()

    def is_wanted(name: str) -> bool:
        return any(word in name for word in words)

    with serving() as site, sync_playwright() as playwright:
        browser = launch(playwright)
        for row in (row for row in (*ROWS, *class_rows()) if is_wanted(row.name)):
            targets.report(row.name, round(time_row(browser, site, row)), "ms")
    for name, arguments in COMMANDS.items():
        if is_wanted(f"foldlab {name}"):
            targets.report(f"foldlab {name}", round(time_command(*arguments)), "ms")
    targets.finish()


if __name__ == "__main__":
    main()
