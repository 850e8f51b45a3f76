"""What a visit transfers, and what a long one leaves in the browser's memory."""

from collections import Counter
from itertools import cycle, islice

from playwright.sync_api import sync_playwright

from benchmarks.targets import Targets
from tests.support.chromium import launch
from tests.support.serving import serving

PAGES = ("neuron?turn=20", "playground", "xor", "bend", "inside", "matrix")
FOLLOW = """link => {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
FETCHED = """() => ['navigation', 'resource'].flatMap(kind => performance.getEntriesByType(kind))
  .map(entry => [entry.name, entry.transferSize])"""
DRAWING = """() => {
  const gl = document.querySelector('.orbit .js-plotly-plot')._fullLayout.scene._scene.glplot.gl;
  return !gl.isContextLost();
}"""


def main() -> None:
    targets = Targets()
    with serving() as site, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script("performance.setResourceTimingBufferSize(10000)")
        session = page.context.new_cdp_session(page)

        def heap() -> float:
            session.send("HeapProfiler.collectGarbage")
            return float(session.send("Runtime.getHeapUsage")["usedSize"]) / 1e6

        def wander(changes: int) -> None:
            for name in islice(cycle(PAGES), changes):
                page.evaluate(FOLLOW, f"/{name}")
                page.wait_for_selector(f".page-{name.partition('?')[0]}")
                page.wait_for_timeout(500)

        for name, most in (("First visit to /playground", 700), ("Repeat visit", 100)):
            page.goto("about:blank")
            page.goto(f"{site}/playground")
            page.wait_for_selector(".loss-curves")
            page.wait_for_timeout(1000)
            targets.report(
                name, sum(size for _, size in page.evaluate(FETCHED)) / 1000, "kB", most=most
            )

        before = heap()
        page.get_by_label("Speed", exact=True).first.select_option("1800")
        page.get_by_role("button", name="Play", exact=True).click()
        page.wait_for_selector('[data-state="finished"]', timeout=120_000)
        targets.report("Memory kept by a run of 20,000 epochs", heap() - before, "MB", most=20)

        wander(len(PAGES))
        before = heap()
        wander(30)
        targets.report("Memory kept by 30 page changes", heap() - before, "MB", most=20)
        wander(1)
        page.wait_for_selector(".gl-container canvas")
        targets.report("3D pictures that still draw", page.evaluate(DRAWING), least=1)
        scripts = Counter(name for name, _ in page.evaluate(FETCHED) if name.endswith(".js"))
        targets.report("Scripts fetched twice", sum(n > 1 for n in scripts.values()), most=0)
    targets.finish()


if __name__ == "__main__":
    main()
