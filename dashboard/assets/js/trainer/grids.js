/** The grid of points behind every picture of a frame: as fine as there is time for. */

import { clamp } from "../core/numbers.js";
import { gridPass } from "../paint/network.js";

/** Multiplications to spend on a frame. */
const BUDGET = { moving: 2e6, still: 1.5e7 };

export class Grids {
  /** @type {{scene: object | null, moving?: import("../paint/network.js").Pass, still?: import("../paint/network.js").Pass}} */
  made = { scene: null };

  /**
   * @param {import("../paint/field.js").Scene} scene
   * @param {"moving" | "still"} pace
   */
  for(scene, pace) {
    if (this.made.scene !== scene) this.made = { scene };
    const { network, window } = scene;
    const cost = network.size + 12 * network.widths.reduce((sum, width) => sum + width);
    const side = clamp(
      Math.round(Math.sqrt(BUDGET[pace] / cost)),
      37,
      pace === "moving" ? 97 : 193,
    );
    this.made[pace] ??= gridPass(network, window, side);
    return this.made[pace];
  }
}
