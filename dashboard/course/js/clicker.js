/** What PageDown and PageUp do inside one step, in Present. See ../presenting.py. */

const SCROLLED = 0.8; // of what is in view, at each press

/** @type {(parent: ParentNode | null, selector: string) => HTMLElement[]} */
const onShow = (parent, selector) =>
  /** @type {HTMLElement[]} */ ([...(parent?.querySelectorAll(selector) ?? [])]).filter(
    (part) => part.getClientRects().length,
  );

const stepOnShow = () => document.querySelector(".step:not([hidden])");

/** The step's tasks, and its words too if it has no instruction to stand for them. */
const tasks = () =>
  /** @type {HTMLElement[]} */ ([
    ...(stepOnShow()?.querySelectorAll(":scope > .task, :scope.no-instruction > .prose") ?? []),
  ]);

/** @param {HTMLElement} part */
function dealWith(part) {
  part.dataset.done = "";
  if (part.dataset.clicker === "press") part.querySelector("button")?.click();
}

/** A step with nothing else to run is about what Play does. */
function pressesPlay() {
  const step = /** @type {HTMLElement} */ (stepOnShow());
  const [play] = onShow(document, ".stage :is(.btn.play, .btn.play-stages)");
  if (!play || "done" in step.dataset || step.querySelector(".try, .challenge")) return false;
  step.dataset.done = "";
  play.click();
  return true;
}

/** Whether any more of this came into view. @type {(part: Element | null, by: number) => boolean} */
function scrolls(part, by) {
  const before = part?.scrollTop ?? 0;
  part?.scrollBy({ top: by * SCROLLED * part.clientHeight, behavior: "instant" });
  return Math.abs((part?.scrollTop ?? 0) - before) > 1;
}

/** Whether the press was used up inside the step. @param {number} by 1 or −1 */
export function clickerHandles(by) {
  const all = tasks();
  const current = all.find((task) => !("passed" in task.dataset));
  if (scrolls(current ?? null, by) || scrolls(document.scrollingElement, by)) return true;
  if (by < 0) {
    const earlier = all.findLast((task) => "passed" in task.dataset);
    delete earlier?.dataset.passed;
    return Boolean(earlier);
  }
  if (pressesPlay()) return true;
  if (!current) return false;
  const [waiting] = [current, ...onShow(current, "[data-clicker]")].filter((part) =>
    part.matches("[data-clicker]:not([data-done])"),
  );
  if (waiting) dealWith(waiting);
  else if (current === all.at(-1)) return false;
  else current.dataset.passed = "";
  return true;
}

/** Each visit to a step begins with its first task, and no answer on show. */
export function rewindClicker() {
  for (const part of document.querySelectorAll(".guide :is([data-done], [data-passed])")) {
    part.removeAttribute("data-done");
    part.removeAttribute("data-passed");
  }
}
