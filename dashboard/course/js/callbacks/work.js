/** The clientside callbacks of Hand in. */

import { work } from "../work.js";

/** @param {number | undefined} clicks */
export function clearWork(clicks) {
  if (clicks) work.clear();
}

/** Returns whether Hand in stays open. @param {number | undefined} clicks */
export function putWorkAway(clicks) {
  if (clicks) work.putAway();
  return !clicks;
}
