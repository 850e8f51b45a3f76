/** A network's values over the plane, for the frame on show: as fine as there is time for. */

import { gridPass, gridSize } from "../paint/forward.js";
import { frameLoad } from "./frame-load.js";

/** Multiplications to spend on a frame's grids, and their finest side. */
const STILL = [1.5e7, 193];
/** The same while it moves, at each level of frameLoad. */
const MOVING = [
  [2e6, 97],
  [1e6, 65],
  [6e5, 49],
  [3e5, 37],
];

export class Grid {
  /** @type {{setup?: object, pace?: number[], frame?: object, pass?: ForwardPass}} */
  cached = {};

  /**
   * @param {{setup?: Setup | null, frame: {parameters: Numbers} | null}} run
   * @param {boolean} isMoving
   * @param {number} sharers how many grids are painted for each frame
   */
  of({ setup, frame }, isMoving, sharers = 1) {
    if (!setup || !frame) return null;
    const isSame = this.cached.setup === setup && this.cached.frame === frame;
    const isFineAlready = isSame && this.cached.pace === STILL;
    const pace = isMoving && !isFineAlready ? MOVING[frameLoad.level] : STILL;
    let { pass } = this.cached;
    if (!pass || this.cached.setup !== setup || this.cached.pace !== pace) {
      const [budget, finest] = pace;
      pass = gridPass(
        setup.network,
        setup.plane,
        gridSize(setup.network, budget / sharers, finest),
      );
    } else if (isSame) return pass;
    this.cached = { setup, pace, frame, pass };
    return pass.run(frame.parameters);
  }
}
