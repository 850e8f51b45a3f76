"""Painted frames a second, and how soon a picture follows its slider, in headless Chromium."""

import argparse
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.baseline import serving_baseline
from benchmarks.targets import Targets
from tests.support.chromium import launch
from tests.support.serving import serving

SECONDS = 5
LATENCY = 150  # milliseconds

# Counts the screen refreshes on which a canvas of the main picture was wiped, and the epochs.
# A tour rests at each stop, and paints nothing there: gaps longer than `rest` are left out.
COUNT_FRAMES = """([seconds, rest]) => new Promise(resolve => {
  const epoch = () => Number(document.querySelector('[data-readout=epoch]')?.textContent ?? 0);
  const began = performance.now(), first = epoch();
  let [frames, drawn, last, resting] = [0, false, began, 0];
  for (const name of ['reset', 'clearRect']) {
    const wipe = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function (...given) {
      drawn ||= Boolean(this.canvas.closest('.plane'));
      wipe.apply(this, given);
    };
  }
  const frame = () => {
    const now = performance.now(), taken = (now - began) / 1000, over = taken >= seconds;
    if ((drawn || over) && now - last > rest) resting += (now - last) / 1000;
    [frames, last, drawn] = [frames + drawn, drawn ? now : last, false];
    if (!over) requestAnimationFrame(frame);
    else resolve([frames / (taken - resting), (epoch() - first) / taken]);
  };
  frame();
})"""

# From the next key press until a readout changes.
TIME_ANSWER = """name => { window.answered = new Promise(resolve =>
  addEventListener('keydown', ({timeStamp}) => {
    const text = () => document.querySelector(`[data-readout=${name}]`).textContent;
    const before = text();
    const look = () => text() === before
      ? requestAnimationFrame(look) : resolve(performance.now() - timeStamp);
    look();
  }, {once: true, capture: true})) }"""


@contextmanager
def opened(browser: Browser, link: str, latency: int) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.goto(link, wait_until="networkidle")
        page.wait_for_timeout(2000)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        speeds = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", speeds | {"latency": latency})
        yield page


def rate(
    browser: Browser, link: str, button: str = "Play", latency: int = 0, of_epochs: bool = False
) -> float:
    is_staged = "pace=" in link
    with opened(browser, link, latency) as page:
        page.get_by_role("button", name=button, exact=True).first.click()
        page.wait_for_timeout(0 if is_staged else 1000)
        return float(page.evaluate(COUNT_FRAMES, [SECONDS, 500 if is_staged else 1e9])[of_epochs])


def delay(browser: Browser, link: str, slider: str, readout: str) -> float:
    with opened(browser, link, LATENCY) as page:
        times = []
        for key in ("ArrowRight", "ArrowLeft") * 4:
            page.evaluate(TIME_ANSWER, readout)
            page.get_by_role("slider", name=slider, exact=True).press(key)
            times.append(page.evaluate("answered"))
            page.wait_for_timeout(700)
        return float(statistics.median(times))


def seconds_to_learn(browser: Browser, link: str, percent: float) -> float:
    with opened(browser, link, 0) as page:
        page.get_by_role("button", name="Play", exact=True).click()
        began = time.perf_counter()
        shown = "parseFloat(document.querySelector('[data-readout=test_accuracy]').textContent)"
        page.wait_for_function(f"() => {shown} >= {percent}")
        return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose names have one of these")
    words, targets = parser.parse_args().words or [""], Targets()

    def is_wanted(name: str) -> bool:
        return any(word in name for word in words)

    with serving() as site, serving_baseline() as baseline, sync_playwright() as playwright:
        browser = launch(playwright)

        def compare(
            name: str, link: str, unit: str, measure: Callable[..., float], **target: float
        ) -> None:
            if not is_wanted(name):
                return
            old, new = (measure(browser, each + link) for each in (baseline, site))
            targets.report(name, new, unit, **target)
            targets.report("  against 1.0.0", new / old, "times")

        far = partial(rate, latency=LATENCY)
        compare("Training, 8,8", "/playground", "frames/s", rate, least=50)
        compare("Training, with 150 ms of latency", "/playground", "frames/s", far, least=50)
        compare(
            "Training, six layers of 8",
            "/playground?hidden=8,8,8,8,8,8",
            "frames/s",
            rate,
            least=30,
        )
        compare("Training in the Space view", "/playground?view=space", "frames/s", rate)
        staged = "/playground?view=space&epoch=300&stage=0&pace=1"
        forward = partial(rate, button="Forward pass")
        compare("The playground's forward pass", staged, "frames/s", forward, least=50)
        compare("/bend", "/bend?step=6&progress=0&pace=0.5", "frames/s", rate, least=50)
        compare("/matrix", "/matrix?pace=0.5", "frames/s", rate, least=50)
        foreign, epochs = "/playground#dataset=circle", partial(rate, of_epochs=True)
        compare("TensorFlow Playground's default experiment", foreign, "epochs/s", epochs, least=30)
        for link, slider, readout in (
            ("/neuron?view=top", "Bias b", "state"),
            ("/playground", "Neurons per layer", "parameters"),
        ):
            waited = partial(delay, slider=slider, readout=readout)
            compare(
                f"A slider on {link}, at 150 ms of latency", link, "ms", waited, most=2 * LATENCY
            )
        if is_wanted(name := "Two default panes on /compare"):
            targets.report(name, rate(browser, f"{site}/compare"), "frames/s", least=40)
        if is_wanted(name := "Digits, 16 units"):
            digits = f"{site}/playground?data=digits&hidden=16"
            learning = seconds_to_learn(browser, digits, 95)
            targets.report(f"{name}: from Play to 95% of test digits", learning, "s", most=10)
            targets.report(name, rate(browser, digits, of_epochs=True), "epochs/s")
    targets.finish()


if __name__ == "__main__":
    main()
