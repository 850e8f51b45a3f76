"""The networks of filters, embeddings and attention: beside PyTorch, on a page, and for a class.

It needs PyTorch, so `make bench` runs it in that venv. Linux only.
"""

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import redirect_stdout
from functools import partial
from typing import Any

import numpy as np
from playwright.sync_api import sync_playwright
from threadpoolctl import threadpool_limits

from benchmarks.classroom import together
from benchmarks.speed import quickest
from benchmarks.targets import Targets
from dashboard.catalog import page_of
from dashboard.exports.code import program
from dashboard.playback.classifier import ClassifierModel
from dashboard.replay import any_values_of
from dashboard.server.allocator import tune_allocator
from tests.support.chromium import launch
from tests.support.dyno import Dyno, dyno
from tests.support.pupils import Pupil

EPOCHS, STUDENTS = 5, 30
# By model: the step at which it is trained, and then a step with a slider, and that slider's key.
MODELS = {
    "Filters": ("/filters?step=11&picture=learning", "/filters?step=5", "move"),
    "Drawings": (
        "/teach?step=10&picture=learning&source=digits&examples=20",
        "/filters?step=1",
        "row",
    ),
    "Next letter": ("/words?step=10&picture=learning", "/words?step=6", "temperature"),
    "Attention": ("/attention?step=10&network=attention", "/attention?step=2", "across"),
}


def pytorch_training(link: str) -> Callable[[], object]:
    """The program that Code gives, in PyTorch's own quicker 32 bits."""
    names: dict[str, Any] = {}
    text = program(any_values_of(link), "torch", 1).replace("torch.float64", "torch.float32")
    with redirect_stdout(None):
        exec(text, names)
    names["torch"].set_num_threads(1)
    return partial(names["train"], EPOCHS)


def our_training(link: str) -> Callable[[], object]:
    values = any_values_of(link)
    model_of = page_of(values.form).model
    assert model_of
    model = model_of(values)
    assert isinstance(model, ClassifierModel)
    return partial(model.run.advance, model.start(), EPOCHS)


def beside_pytorch(targets: Targets) -> None:
    for name, (link, *_) in MODELS.items():
        jobs = our_training(link), pytorch_training(link)
        with threadpool_limits(1):
            ours, theirs = quickest(*jobs)
        targets.report(f"{name}: an epoch", 1000 * ours / EPOCHS, "ms")
        targets.report("  against PyTorch", theirs / ours, "times", least=2)


def from_play(targets: Targets, server: Dyno) -> None:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        for name, (link, *_) in MODELS.items():
            page.goto(server.site + link.replace("?", "?epoch=0&seed=999&"))
            page.get_by_role("button", name="Play", exact=True).click()
            began = time.monotonic()
            page.wait_for_selector('[data-state="finished"]', state="attached")
            targets.report(f"{name}: from Play to trained", time.monotonic() - began, "s", most=10)


def whole_class(targets: Targets, server: Dyno, name: str, seeds: list[int]) -> None:
    """They all press Play at once, while one more keeps moving a slider."""
    link, slider_link, key = MODELS[name]
    pupils, neighbour = [Pupil(server.site) for _ in seeds], Pupil(server.site)
    links = [link.replace("?", f"?epoch=0&seed={seed}&") for seed in seeds]
    together([partial(pupil.open, link) for pupil, link in zip(pupils, links, strict=True)])
    neighbour.open(slider_link)
    waits = []
    with ThreadPoolExecutor(len(pupils)) as pool:
        jobs = [pool.submit(pupil.play_to_end) for pupil in pupils]
        while wait(jobs, 0.1).not_done:
            waits.append(neighbour.slide(key))
    targets.report("  From Play to trained, the slowest", max(job.result() for job in jobs), "s")
    targets.report("  A slider, 95th percentile", 1000 * np.percentile(waits, 95), "ms", most=300)
    targets.report("  Errors", sum(pupil.errors for pupil in (*pupils, neighbour)), most=0)


def main() -> None:
    targets, cores = Targets(), sorted(os.sched_getaffinity(0))
    tune_allocator()
    beside_pytorch(targets)
    os.sched_setaffinity(0, cores[-1:])
    with dyno(cores[0]) as server:
        from_play(targets, server)
        for name in MODELS:
            print(f"{name}: {STUDENTS} students on one core, at the lesson's own step")
            whole_class(targets, server, name, [0] * STUDENTS)
            print("  and each with a network of their own")
            whole_class(targets, server, name, [*range(1, STUDENTS + 1)])
        targets.report("Memory, all processes", server.megabytes(), "MB", most=400)
    targets.finish()


if __name__ == "__main__":
    main()
