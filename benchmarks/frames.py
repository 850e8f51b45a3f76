"""Painted frames a second, in headless Chromium."""

from playwright.sync_api import Browser, sync_playwright

from benchmarks.targets import Targets
from tests.browser.chromium import launch
from tests.browser.serving import serving

SECONDS = 5

# Counts the screen refreshes on which a canvas of the main picture was drawn, and the epochs.
# A tour rests at each stop, and paints nothing there: gaps longer than `rest` are left out.
MEASURE = """([seconds, rest]) => new Promise(resolve => {
  const epoch = () => Number(document.querySelector('[data-readout=epoch]')?.textContent ?? 0);
  const {reset} = CanvasRenderingContext2D.prototype, began = performance.now(), first = epoch();
  let [frames, drawn, last, resting] = [0, false, began, 0];
  CanvasRenderingContext2D.prototype.reset = function () {
    drawn ||= Boolean(this.canvas.closest('.plane'));
    reset.call(this);
  };
  const frame = () => {
    const now = performance.now(), taken = (now - began) / 1000, over = taken >= seconds;
    if ((drawn || over) && now - last > rest) resting += (now - last) / 1000;
    [frames, last, drawn] = [frames + drawn, drawn ? now : last, false];
    if (!over) requestAnimationFrame(frame);
    else resolve([frames / (taken - resting), (epoch() - first) / taken]);
  };
  frame();
})"""


def rates(
    browser: Browser, link: str, button: str = "Play", latency: int = 0, rest: float = 1e9
) -> list[float]:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        page = context.new_page()
        page.goto(link)
        page.wait_for_selector(".page.ready")
        page.wait_for_timeout(2000)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        speeds = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.emulateNetworkConditions", speeds | {"latency": latency})
        page.get_by_role("button", name=button, exact=True).first.click()
        page.wait_for_timeout(1000 * (rest > 1000))
        measured: list[float] = page.evaluate(MEASURE, [SECONDS, rest])
        return measured


def main() -> None:
    targets = Targets()
    with serving() as site, sync_playwright() as playwright:
        browser, playground = launch(playwright), f"{site}/playground"
        near = rates(browser, playground)[0]
        targets.report("Training, 8,8", near, "frames/s", least=50)
        far = rates(browser, playground, latency=150)[0]
        targets.report(
            "  with 150 ms of latency, as a share of that", 100 * far / near, "%", least=90
        )
        deep = rates(browser, f"{playground}?hidden=8,8,8,8,8,8")[0]
        targets.report("Training, six layers of 8", deep, "frames/s", least=30)
        live = rates(browser, f"{playground}?view=space")[0]
        targets.report("Training in the Space view", live, "frames/s")
        staged = f"{playground}?view=space&epoch=300&stage=0"
        for name, link, button in (
            ("The playground's forward pass", staged, "Forward pass"),
            ("/bend", f"{site}/bend?step=6&progress=0&pace=0.5", "Play"),
            ("/matrix", f"{site}/matrix?pace=0.5", "Transform"),
        ):
            frames = rates(browser, link, button, rest=500)[0]
            targets.report(name, frames, "frames/s", least=50)
        epochs = rates(browser, f"{playground}#dataset=circle")[1]
        targets.report("TensorFlow Playground's default experiment", epochs, "epochs/s", least=30)
    targets.finish()


if __name__ == "__main__":
    main()
