/** How many epochs to ask for in the next reel. */

import { clamp } from "../../../ui/js/arrays.js";

// The first reel is fetched before Play. The second is shorter, so that a short core shows before
// the frames run out. Then they lengthen, or a class would spend the core on each request's fixed cost.
// Their lengths never depend on timing, so that a class on one link asks for the same ones.
const FIRST_REEL = 1.5; // seconds, as are the next two
const SHORTEST_REEL = 0.5;
const LONGEST_REEL = 4;
const SECOND_SHARE = 0.6; // of the first
const GROWTH = 1.35; // times, from one reel to the next

/**
 * @param {number} reels how many have come since the run last changed
 * @param {number} lastLength the epochs in the last of them
 * @param {number} speed in epochs a second
 */
export function reelLength(reels, lastLength, speed) {
  const grown = lastLength * (reels === 1 ? SECOND_SHARE : GROWTH);
  const [least, most] = [SHORTEST_REEL * speed, LONGEST_REEL * speed];
  return Math.ceil(reels ? clamp(grown, least, most) : FIRST_REEL * speed);
}
