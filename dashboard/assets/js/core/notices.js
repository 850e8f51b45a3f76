/** Messages that wait to be dismissed. */

import { all, find, make } from "./dom.js";

const MOST = 4;
const tray = () => find(document, "#notices");

/** @param {string[]} texts one notice, of a line each */
export function notify(...texts) {
  if (!texts.length) return;
  const lines = make("div", {}, ...texts.map((text) => make("p", {}, text)));
  const close = make("button", { class: "btn-close", "aria-label": "Dismiss" });
  const notice = make("div", { class: "notice", role: "alert" }, lines, close);
  close.addEventListener("click", () => notice.remove());
  const others = all(tray(), ".notice").filter((old) => old.textContent !== notice.textContent);
  tray().replaceChildren(...others.slice(1 - MOST), notice);
}

export function clearNotices() {
  tray().replaceChildren();
}

/**
 * Returns a function that says, in this element, why something cannot be done; or clears it.
 * @param {HTMLElement} host
 */
export const refuser =
  (host) =>
  (why = "") =>
    host.replaceChildren(...(why ? [make("p", { class: "refusal", role: "alert" }, why)] : []));
