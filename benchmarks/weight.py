"""What a visit transfers, and what a long one leaves in the browser's memory."""

from collections import Counter

from playwright.sync_api import sync_playwright

from benchmarks.targets import Targets
from dashboard.catalog import syllabus
from tests.support.chromium import launch
from tests.support.serving import serving

LAPS = 4
FOLLOW = """link => {
  history.pushState(null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}"""
FETCHED = """() => ['navigation', 'resource'].flatMap(kind => performance.getEntriesByType(kind))
  .map(entry => [entry.name, entry.transferSize])"""


def main() -> None:
    targets = Targets()
    with serving() as site, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.add_init_script("performance.setResourceTimingBufferSize(10000)")
        session = page.context.new_cdp_session(page)

        def heap() -> float:
            session.send("HeapProfiler.collectGarbage")
            return float(session.send("Runtime.getHeapUsage")["usedSize"]) / 1e6

        def visit(link: str) -> None:
            page.evaluate(FOLLOW, link)
            # wait_for_selector would give a handle, which keeps its whole page in memory.
            page.locator(f".page-{link[1:].partition('?')[0]}").wait_for()
            page.wait_for_timeout(500)

        def after_a_lap() -> tuple[float, int]:
            """Megabytes, and the DOM's nodes, with those that are off the page but still held."""
            for lesson in syllabus():
                visit(lesson.path)
                for _ in range(3):
                    page.get_by_role("button", name="Next", exact=True).click()
                    page.wait_for_timeout(300)
            visit("/glossary")
            return heap(), session.send("Memory.getDOMCounters")["nodes"]

        for name, most in (("First visit to /playground", 700), ("Repeat visit", 100)):
            page.goto("about:blank")
            page.goto(f"{site}/playground")
            page.locator(".loss-curves").wait_for()
            page.wait_for_timeout(1000)
            targets.report(
                name, sum(size for _, size in page.evaluate(FETCHED)) / 1000, "kB", most=most
            )

        before = heap()
        page.get_by_label("Speed", exact=True).first.select_option("1800")
        page.get_by_role("button", name="Play", exact=True).click()
        page.locator('[data-state="finished"]').wait_for(timeout=120_000)
        targets.report("Memory kept by a run of 20,000 epochs", heap() - before, "MB", most=20)

        laps = [after_a_lap() for _ in range(LAPS)]
        for lap, (megabytes, nodes) in enumerate(laps, 1):
            targets.report(f"Memory after lap {lap} of the course ({nodes} nodes)", megabytes, "MB")
        growth = laps[-1][0] / laps[-2][0]
        targets.report("The last lap, against the one before", growth, "times", most=1.03)
        fetched = page.evaluate(FETCHED)
        scripts = Counter(name for name, size in fetched if size and name.endswith(".js"))
        targets.report("Scripts fetched twice", sum(n > 1 for n in scripts.values()), most=0)
    targets.finish()


if __name__ == "__main__":
    main()
