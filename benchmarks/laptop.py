"""An old laptop and slow Wi-Fi, beside release 1.0.0, in headless Chromium."""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

from playwright.sync_api import Browser, sync_playwright

from benchmarks.baseline import serving_baseline
from benchmarks.frames import COUNT_FRAMES, SECONDS, opened
from benchmarks.targets import Targets
from tests.support.chromium import launch
from tests.support.serving import serving

SPIRAL = "/playground#dataset=spiral&networkShape=8,8"
SLOW_WIFI = {"latency": 100, "downloadThroughput": 625_000, "uploadThroughput": 625_000}  # 5 Mbit/s
SLIDER = "[role=slider], input[type=range]:not(.playhead)"
# What must be on a page for it to be of use. Plotly draws /neuron's picture and a trial's dots.
USABLE = {
    "/playground": [SLIDER, ".plane canvas[width]", "[data-readout=train_loss]:not(:empty)"],
    "/neuron": [SLIDER, ".main-svg .trace, .gl-container canvas"],
    "/mlp": [".plane canvas[width]", "[data-readout=epoch]:not(:empty)"],
    "/trials": [".main-svg .point"],
}
ALL_THERE = "wanted => wanted.every(it => document.querySelector(it)) && performance.now()"
ROWS = ("frames", "slowed", "start", "waits")


def frame_rate(browser: Browser, site: str, slowed: int) -> float:
    with opened(browser, site + SPIRAL, 0) as page:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.get_by_role("button", name="Play", exact=True).click()
        page.wait_for_timeout(2000)
        return float(page.evaluate(COUNT_FRAMES, [SECONDS, 1e9])[0])


def cold_start(browser: Browser, site: str, path: str, is_slow: bool = True) -> float:
    """The browser has nothing cached. The server has already compressed its files."""

    def visit(speeds: dict[str, int]) -> float:
        with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
            session = context.new_cdp_session(page := context.new_page())
            if speeds:
                session.send("Network.enable")
                session.send("Network.emulateNetworkConditions", speeds | {"offline": False})
            page.goto(site + path, wait_until="commit")
            return float(page.wait_for_function(ALL_THERE, arg=USABLE[path]).json_value()) / 1000

    visit({})
    return statistics.median(visit(SLOW_WIFI if is_slow else {}) for _ in range(3))


def retraining(browser: Browser, site: str) -> float:
    with opened(browser, f"{site}/compare?epoch=1", 0) as page:
        began = time.perf_counter()
        page.goto(f"{site}/compare?epoch=1000", wait_until="commit")
        page.wait_for_selector("[data-readout=epoch][data-value='1000']")
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}")
    rows, targets = parser.parse_args().rows or ROWS, Targets()
    if unknown := set(rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    with serving() as site, serving_baseline() as baseline, sync_playwright() as playwright:
        browser = launch(playwright)

        def compare(name: str, unit: str, measure: Callable[..., float], **target: float) -> float:
            old, new = (measure(browser, each) for each in (baseline, site))
            targets.report(name, new, unit, **target)
            targets.report("  release 1.0.0", old, unit)
            return new / old

        if "frames" in rows:
            compare("A Playground spiral, 8,8", "frames/s", partial(frame_rate, slowed=1), least=55)
        if "slowed" in rows:
            gain = compare("With the CPU slowed 4 times", "frames/s", partial(frame_rate, slowed=4))
            targets.report("  against 1.0.0", gain, "times", least=3)
        for path, most in (("/playground", 2.7), ("/neuron", 5)) if "start" in rows else ():
            name = f"Cold start of {path}, at 5 Mbit/s and 100 ms"
            compare(name, "s", partial(cold_start, path=path), most=most)
        if "waits" in rows:
            for name, path in (
                ("Opening the lesson /mlp", "/mlp"),
                ("A trial's first dot", "/trials"),
            ):
                compare(name, "s", partial(cold_start, path=path, is_slow=False))
            targets.report("Opening /compare at epoch 1,000", retraining(browser, site), "s")
    targets.finish()


if __name__ == "__main__":
    main()
