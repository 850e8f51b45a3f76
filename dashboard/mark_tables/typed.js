/** The points that a teacher types, and their answers to marking's questions. */

import { propsOf } from "../ui/js/hooks.js";

/** @typedef {Record<string, string>} Typed what the teacher has typed or chosen, by each box's key */

/** Where each kind of box is kept, by the key in its id. @type {Record<string, {name: string, blank: string}>} */
export const STORES = {
  "points-for": { name: "mark-changes", blank: "" },
  "answer-to": { name: "mark-answers", blank: "unchosen" },
};

/** A copy. @type {(store: string) => Typed} */
export function storedIn(store) {
  return { ...propsOf(store).data };
}

/**
 * What the teacher types or chooses goes into its store at once. A callback would be too late:
 * the server may draw the box afresh first, with the value that it had before.
 * @param {Event} event
 */
function noteTyped({ target }) {
  const { id, value } = /** @type {HTMLInputElement} */ (target);
  const kind = Object.keys(STORES).find((name) => id?.startsWith(`{"${name}":`));
  if (!kind) return;
  const { name: store, blank } = STORES[kind];
  const typed = storedIn(store);
  const key = JSON.parse(id)[kind];
  if (value === blank) delete typed[key];
  else typed[key] = value;
  dash_clientside.set_props(store, { data: typed });
}

document.addEventListener("input", noteTyped, true);
