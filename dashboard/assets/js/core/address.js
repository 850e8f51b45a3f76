/** The address bar: keeping it in step with the page, and moving between pages. */

import { closest } from "./dom.js";

/** @type {{link: () => string, timer: number, due: number} | null} */
let pending = null;
let lastWrite = -Infinity;
let visits = 0;

function flush() {
  const link = pending?.link();
  forget();
  if (!link) return;
  lastWrite = performance.now();
  history.replaceState(null, "", link);
}

function forget() {
  clearTimeout(pending?.timer);
  pending = null;
}

/**
 * Show this link soon, without adding to the history. Safari allows only 100 writes in 30 seconds.
 * @param {() => string} link
 * @param {number} gap milliseconds to leave after the last write
 */
export function mirror(link, gap = 350) {
  const due = lastWrite + gap;
  if (pending && pending.due <= due) return;
  forget();
  pending = { link, due, timer: setTimeout(flush, due - performance.now()) };
}

/** Have Dash lay out the address, even one that it believes to be on show already. */
export function revisit() {
  dash_clientside.set_props("visit", { data: ++visits });
}

/**
 * @param {string} link
 * @param {boolean} instead whether it takes this page's place in the history
 */
export function go(link, instead = false) {
  flush();
  history[instead ? "replaceState" : "pushState"](null, "", link);
  window.dispatchEvent(new PopStateEvent("popstate"));
  window.scrollTo(0, 0);
}

/**
 * Open Foldlab's own links without loading the document again.
 * @param {() => void} leave called when the page on show is done with
 */
export function followLinks(leave) {
  window.addEventListener("popstate", () => {
    forget();
    leave();
    setTimeout(revisit); // after Dash's Location has heard of it
  });
  document.addEventListener("click", (event) => {
    const link = closest(event, "a[href]");
    if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (modified || link.target || link.download) return;
    event.preventDefault();
    go(link.href);
  });
  window.addEventListener("beforeunload", flush);
}
