/**
 * The words, controls and pictures of the step on show that cannot be seen whole.
 *
 * Each of the step's tasks is brought up in turn, with its answer revealed. A clicker scrolls the
 * page and a task, up and down. Whatever else is scrolled out of sight counts as cut off.
 */
// biome-ignore lint/correctness/noUnusedVariables: Playwright calls it
function cutOff() {
  const SLACK = 2;
  const PARTS =
    "p, li, h2, h3, th, td, legend, math[display], .btn, .say, .readout-value, [role=slider], " +
    "input[type=text], .picture, .panel";
  const isShown = (part) =>
    part.checkVisibility({ visibilityProperty: true }) &&
    !part.closest(".visually-hidden, .plot, .d-none") &&
    getComputedStyle(part).clipPath === "none" &&
    part.getBoundingClientRect().width > SLACK;

  function isCut(part) {
    const box = part.getBoundingClientRect();
    if (box.left < -SLACK || box.right > innerWidth + SLACK) return true;
    if (part.matches(".readout-value, .btn") && part.scrollWidth > part.clientWidth + SLACK)
      return part.clientWidth > 0;
    let scrollsDown = false;
    for (let frame = part.parentElement; frame !== document.body; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      if (style.display === "contents" || frame instanceof SVGElement) continue;
      if (style.overflowX === "visible" && !frame.matches(".slot, .stage")) continue;
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      scrollsDown ||= frame.matches(".step > :is(.task, .prose)");
      if (box.left < left - SLACK || box.right > right + SLACK) return true;
      if (!scrollsDown && (box.top < top - SLACK || box.bottom > bottom + SLACK)) return true;
    }
    const lowest = document.scrollingElement.scrollHeight - scrollY;
    return !scrollsDown && box.bottom > lowest + SLACK;
  }

  const found = new Set();
  function look(parent) {
    for (const part of [...parent.querySelectorAll(PARTS)].filter(isShown).filter(isCut)) {
      found.add(`${part.localName}.${part.classList[0] ?? ""} “${part.textContent.slice(0, 30)}”`);
    }
  }
  const step = document.querySelector(".step:not([hidden])");
  look(document.querySelector(".lesson"));
  for (const task of step.querySelectorAll(":scope > .task")) {
    for (const part of [task, ...task.querySelectorAll("[data-clicker]")]) part.dataset.done = "";
    if (!task.checkVisibility()) found.add("a task that never comes up");
    look(task);
    task.dataset.passed = "";
  }
  for (const part of step.querySelectorAll("[data-done]")) {
    delete part.dataset.done;
    delete part.dataset.passed;
  }
  return [...found].slice(0, 4);
}
