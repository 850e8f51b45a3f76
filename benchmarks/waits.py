"""How long a student waits after a press or a key, in a browser that is far from its server."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

LATENCY = 150  # milliseconds

# An action is over when its last reply has come, and the browser has drawn it. A freeze soon after
# counts too, as when plotly.js starts. Requests that change nothing in view are left out: a run's
# later reels, a class's polls, a screen reader's words and the review on a lesson's last step. So
# are those that follow a run once it is playing. Reels on the way to a step's epoch do count.
WATCH = """
const UNSEEN = /"gate":"(player-next_reel|\\w+-poll|picture_desc|progress-mark_menu|review-)/;
const isPlaying = () => document.querySelector("[data-state=running]")
  || document.querySelector("button.play")?.textContent === "Pause";
const [QUIET, LONG_FRAME, FREEZE] = [500, 40, 100];
const watch = { flying: 0, began: 0, busy: 0, asked: [] };
const send = fetch;
window.fetch = async (address, options) => {
  const inputs = options?.body?.match?.(/"inputs":\\[.{0,200}/)?.[0] ?? "";
  const follows = watch.asked.length > 0 && isPlaying();
  const isOnTheWay = inputs.includes("next_reel") && options.body.includes('"purpose":"arrive"');
  if ((UNSEEN.test(inputs) && !isOnTheWay) || follows) return send(address, options);
  watch.flying++;
  const sent = Math.round(performance.now() - watch.began);
  const reply = await send(address, options);
  await reply.clone().arrayBuffer();
  watch.flying--;
  watch.busy = performance.now();
  const name = inputs.match(/"gate":"([^"]+)/)?.[1] ?? "a callback";
  watch.asked.push(`${name} ${sent}-${Math.round(watch.busy - watch.began)}`);
  return reply;
};
for (const kind of ["click", "keydown", "input"]) {
  addEventListener(kind, ({ timeStamp }) => { watch.began ||= timeStamp }, true);
}
window.timeNextAction = () => {
  Object.assign(watch, { began: 0, busy: 0, asked: [] });
  window.timed = new Promise((resolve) => {
    let last = performance.now();
    const look = () => {
      const now = performance.now();
      if (watch.began) watch.busy ||= now;
      const isDrawing = now - last > (last - watch.busy < LONG_FRAME ? LONG_FRAME : FREEZE);
      if (watch.began && (watch.flying || isDrawing || watch.busy > last)) watch.busy = now;
      last = now;
      if (!watch.began || now - watch.busy < QUIET) requestAnimationFrame(look);
      else resolve([watch.busy - watch.began, watch.asked]);
    };
    look();
  });
};
"""


def slow_network(page: Page, latency: int, bytes_a_second: int = -1) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    speeds = {"downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second}
    session.send(
        "Network.emulateNetworkConditions", speeds | {"offline": False, "latency": latency}
    )


@contextmanager
def new_page(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 1366, "height": 768}) as context:
        yield context.new_page()


@contextmanager
def opened(browser: Browser, link: str, latency: int = 0) -> Iterator[Page]:
    with new_page(browser) as page:
        page.add_init_script(WATCH)
        page.goto(link, wait_until="networkidle")
        page.wait_for_timeout(2000)
        slow_network(page, latency)
        yield page


def wait_after(page: Page, action: Callable[[], object]) -> tuple[float, list[str]]:
    """Milliseconds, and each request that was made, with when it went and came back."""
    page.evaluate("timeNextAction()")
    action()
    milliseconds, asked = page.evaluate("timed")
    return milliseconds, asked
