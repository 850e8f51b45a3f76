/** The bar across the top of the page. It comes when a wait is late, and stays until all are over. */

const BETWEEN = 200; // milliseconds in which one wait may lead to the next

const bar = Object.assign(document.createElement("div"), { className: "late-bar" });
bar.setAttribute("role", "progressbar");
bar.setAttribute("aria-label", "Working");

/** Whoever is waiting for the server. @type {Set<unknown>} */
const waiting = new Set();
let timer = 0;

/** @type {(who: unknown, isWaiting: boolean, isLate?: boolean) => void} */
export function noteWait(who, isWaiting, isLate = false) {
  if (isWaiting) {
    waiting.add(who);
    clearTimeout(timer);
    if (isLate && !bar.isConnected) document.body.append(bar);
  } else if (waiting.delete(who) && !waiting.size) {
    timer = setTimeout(() => bar.remove(), BETWEEN);
  }
}
