/** The points and comments that a teacher types, and their answers to marking's questions. */

import { propsOf } from "../ui/js/hooks.js";

/** @typedef {Record<string, string>} Typed what the teacher has typed or chosen, by each box's key */

export const CHANGES = "mark-changes"; // a store, as are the next two
export const COMMENTS = "mark-comments";
const ANSWERS = "mark-answers";
export const UNCHOSEN = "unchosen";

/** A copy. @type {(store: string) => Typed} */
export function storedIn(store) {
  return { ...propsOf(store).data };
}

/** @param {ParentNode} within */
export function showPoints(within) {
  const [changes, comments] = [storedIn(CHANGES), storedIn(COMMENTS)];
  for (const box of within.querySelectorAll("[data-points-for], [data-comment-for]")) {
    const { dataset, value } = /** @type {HTMLInputElement} */ (box);
    const typed = changes[dataset.pointsFor ?? ""] ?? comments[dataset.commentFor ?? ""] ?? "";
    if (value !== typed) Object.assign(box, { value: typed });
  }
}

/** @type {(store: string, key: string, value: string, blank: string) => void} */
function keep(store, key, value, blank) {
  const typed = storedIn(store);
  if (value === blank) delete typed[key];
  else typed[key] = value;
  dash_clientside.set_props(store, { data: typed });
}

/**
 * What the teacher types or chooses goes into its store at once. A callback would be too late:
 * the server may draw the menu afresh first, with the value that it had before.
 * @param {Event} event
 */
function noteTyped({ target }) {
  const { id, value, dataset } = /** @type {HTMLInputElement} */ (target);
  if (dataset.pointsFor) keep(CHANGES, dataset.pointsFor, value, "");
  if (dataset.commentFor) keep(COMMENTS, dataset.commentFor, value, "");
  if (id.startsWith('{"answer-to":')) keep(ANSWERS, JSON.parse(id)["answer-to"], value, UNCHOSEN);
}

document.addEventListener("input", noteTyped, true);
