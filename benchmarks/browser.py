"""Frame rates and first visits in headless Chromium, also on an old laptop and on slow Wi-Fi."""

import argparse
import math
import statistics
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from benchmarks.commits import checked_out
from benchmarks.targets import Targets
from benchmarks.waits import LATENCY, new_page, opened, slow_network
from tests.support.chromium import launch
from tests.support.serving import serving

SECONDS = 5
SLIDER = "[role=slider], input[type=range]:not(.playhead)"
# What must be on a page for it to be of use. Plotly draws a trial's dots.
USABLE = {
    "/playground": [SLIDER, ".plane canvas[width]", ".loss-curves canvas[width]"],
    "/neuron": [SLIDER, ".picture svg"],
    "/start": [".picture :is(svg, canvas[width])"],
    "/descent": [SLIDER, ".chart"],
    "/filters": [SLIDER, ".drawn svg"],
    "/mlp": [".plane canvas[width]", "[data-readout=best_line]:not(:empty)"],
    "/trials": [".main-svg .point"],
    "/compare": ["[data-readout=epoch][data-value='1000']"],
}
ALL_THERE = "parts => parts.every(part => document.querySelector(part)) && performance.now()"

# Counts the screen refreshes on which a canvas of the main picture was wiped, and the epochs.
# A tour rests at each stop, and paints nothing there: gaps longer than `rest` are left out.
COUNT_FRAMES = """([seconds, rest]) => new Promise(resolve => {
  const epoch = () => Number(document.querySelector('[data-readout=epoch]')?.textContent ?? 0);
  const began = performance.now(), first = epoch();
  let [frames, drawn, last, resting] = [0, false, began, 0];
  let [readouts, diagrams, diagram, shown] = [0, 0, false, first];
  for (const name of ['reset', 'clearRect']) {
    const wipe = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...given) {
      drawn ||= Boolean(this.canvas.closest('.plane'));
      diagram ||= Boolean(this.canvas.closest('.diagram'));
      wipe.apply(this, given);
    };
  }
  const frame = () => {
    const now = performance.now(), taken = (now - began) / 1000, over = taken >= seconds;
    if ((drawn || over) && now - last > rest) resting += (now - last) / 1000;
    [frames, last, drawn] = [frames + drawn, drawn ? now : last, false];
    [diagrams, diagram] = [diagrams + diagram, false];
    [readouts, shown] = [readouts + (epoch() !== shown), epoch()];
    if (!over) requestAnimationFrame(frame);
    else resolve({frames: frames / (taken - resting), epochs: (epoch() - first) / taken,
                  readouts: Math.min(readouts, diagrams) / taken});
  };
  frame();
})"""


def training(
    browser: Browser, link: str, latency: int = 0, slowed: int = 1, counts: str = "frames"
) -> float:
    with opened(browser, link, latency) as page:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.get_by_role("button", name="Play", exact=True).first.click()
        page.wait_for_timeout(2000 if slowed > 1 else 1000)
        return float(page.evaluate(COUNT_FRAMES, [SECONDS, 1e9])[counts])


def stages(browser: Browser, link: str, button: str = "Play") -> float:
    with opened(browser, link) as page:
        page.get_by_role("button", name=button, exact=True).first.click()
        return float(page.evaluate(COUNT_FRAMES, [SECONDS, 500])["frames"])


def seconds_to_learn(browser: Browser, link: str) -> float:
    with opened(browser, link) as page:
        page.get_by_role("button", name="Play", exact=True).click()
        began = time.perf_counter()
        shown = "parseFloat(document.querySelector('[data-readout=test_accuracy]').textContent)"
        page.wait_for_function(f"() => {shown} >= 95")
        return time.perf_counter() - began


def seconds_to_open(browser: Browser, link: str, slow_wifi: bool = False) -> float:
    with new_page(browser) as page:
        if slow_wifi:
            slow_network(page, 100, 625_000)  # 5 Mbit/s
        page.goto(link, wait_until="commit")
        usable = page.wait_for_function(ALL_THERE, arg=USABLE[urlsplit(link).path])
        return float(usable.json_value()) / 1000


def cold_start(browser: Browser, link: str, slow_wifi: bool = False) -> float:
    """The browser has nothing cached. The server has already compressed its files."""
    seconds_to_open(browser, link)
    return statistics.median(seconds_to_open(browser, link, slow_wifi) for _ in range(3))


def first_words(browser: Browser, link: str) -> float:
    """The first paint of any text, with an empty cache, on slow Wi-Fi."""
    seconds_to_open(browser, link)
    with new_page(browser) as page:
        slow_network(page, 100, 625_000)
        page.goto(link)
        painted = "() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
        return float(page.wait_for_function(painted).json_value()) / 1000


class Row(NamedTuple):
    name: str
    link: str
    measure: Callable[[Browser, str], float] = training
    unit: str = "frames/s"
    least: float = -math.inf
    most: float = math.inf


SPIRAL = "/playground#dataset=spiral&networkShape=8,8"
STAGED = "/playground?view=space&epoch=300&stage=0&pace=1"
DIGITS = "/playground?data=digits&hidden=16"
far_away, old_laptop = partial(training, latency=LATENCY), partial(training, slowed=4)
epochs = partial(training, counts="epochs")
readouts, slow_readouts = (partial(training, counts="readouts", slowed=n) for n in (1, 4))
forward_pass = partial(stages, button="Forward pass")
on_slow_wifi = partial(cold_start, slow_wifi=True)
ROWS = [
    Row("Training, 8,8", "/playground", least=50),
    Row("Training, with 150 ms of latency", "/playground", far_away, least=50),
    Row("Training, six layers of 8", "/playground?hidden=8,8,8,8,8,8", least=30),
    Row("Training in the Space view", "/playground?view=space"),
    Row("Training two panes on /compare", "/compare", least=40),
    Row("TensorFlow's spiral, 8,8", SPIRAL, least=55),
    Row("TensorFlow's spiral, with the CPU slowed 4 times", SPIRAL, old_laptop, least=39),
    Row("TensorFlow's spiral: readouts and diagram", SPIRAL, readouts, "a second", least=15),
    Row(
        "TensorFlow's spiral: the same, slowed 4 times", SPIRAL, slow_readouts, "a second", least=8
    ),
    Row("TensorFlow's default", "/playground#dataset=circle", epochs, "epochs/s", least=30),
    Row("Stages of the playground's forward pass", STAGED, forward_pass, least=50),
    Row("Stages on /bend", "/bend?step=6&progress=0&pace=0.5", stages, least=50),
    Row("Stages on /matrix", "/matrix?pace=0.5", stages, least=50),
    Row("Digits, from Play to 95% of test digits", DIGITS, seconds_to_learn, "s", most=10),
    Row("Digits, 16 units", DIGITS, epochs, "epochs/s"),
    Row("Cold start: the words of /neuron, on slow Wi-Fi", "/neuron", first_words, "s", most=0.8),
    *(
        Row(f"Cold start of {path}, on slow Wi-Fi", path, on_slow_wifi, "s", most=2.2)
        for path in ("/playground", "/start", "/neuron", "/descent", "/mlp", "/filters")
    ),
    Row("Opening /mlp", "/mlp", cold_start, "s"),
    Row("Opening /trials, to its first dot", "/trials", cold_start, "s"),
    Row("Opening /compare at epoch 1,000", "/compare?epoch=1000", seconds_to_open, "s"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose names have one of these")
    parser.add_argument("--against", metavar="COMMIT", help="measure this commit too")
    options, targets = parser.parse_args(), Targets()
    rows = [row for row in ROWS if any(word in row.name for word in options.words or [""])]
    if not rows:
        parser.error("no row's name has any of those words")
    with serving() as site, sync_playwright() as playwright, ExitStack() as stack:
        browser = launch(playwright)
        if options.against:
            other_root = stack.enter_context(checked_out(options.against))
            other_site = stack.enter_context(serving(root=other_root))
        for row in rows:
            value = row.measure(browser, site + row.link)
            targets.report(row.name, value, row.unit, row.least, row.most)
            if options.against:
                value = row.measure(browser, other_site + row.link)
                targets.report(f"  at {options.against}", value, row.unit)
    targets.finish()


if __name__ == "__main__":
    main()
