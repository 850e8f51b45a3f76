/** The clientside callbacks of /join. */

import { work } from "../../course/js/work.js";

/** @param {string} picked */
export const pickName = (picked) => picked.trim();

/** @param {number | undefined} clicks */
export function changeStudent(clicks) {
  if (clicks) work.putAway();
}
