/** How hard this computer finds it to paint each frame. At each level, moving pictures are coarser. */

const HIGHEST = 3;
const [TOO_SLOW, AT_EASE] = [12, 4]; // milliseconds of work in a frame, which lasts 17
const [FRAMES_TO_RISE, FRAMES_TO_FALL] = [8, 120];

export class FrameLoad {
  level = 0;
  /** The latest frames' work, since the level last changed. @type {number[]} */
  times = [];

  /** One slow frame proves nothing, so most must agree. @param {number} milliseconds */
  note(milliseconds) {
    const times = [...this.times.slice(1 - FRAMES_TO_FALL), milliseconds];
    const slow = times.slice(-FRAMES_TO_RISE).filter((time) => time > TOO_SLOW).length;
    const easy = times.filter((time) => time < AT_EASE).length;
    const change = slow >= FRAMES_TO_RISE / 2 ? 1 : easy > 0.85 * FRAMES_TO_FALL ? -1 : 0;
    this.level = Math.min(Math.max(this.level + change, 0), HIGHEST);
    this.times = change ? [] : times;
  }
}

/** One for the page, since all its pictures share the one processor. */
export const frameLoad = new FrameLoad();
