/** A small, still picture of what one network predicts. */

import { View } from "./axes.js";
import { drawPrediction } from "./field.js";
import { drawMarkers } from "./markers.js";
import { gridPass } from "./network.js";
import { Tiles } from "./shading.js";

const tiles = new Tiles(49);

/**
 * @param {import("./surface.js").Pen} pen
 * @param {{left: number, top: number, size: number}} square
 * @param {import("./network.js").Pass} grid from `portraitGrid`, already run
 * @param {{train: import("./markers.js").Points, window: number[]}} [data] points to add
 */
export function drawPortrait(pen, square, grid, data) {
  drawPrediction(pen, tiles, grid, square);
  if (!data) return;
  const { x1, x2, y } = data.train;
  const view = Object.assign(new View({ width: 0, height: 0 }, data.window, false), square);
  drawMarkers(pen, y, (i) => [view.x(x1[i]), view.y(x2[i])], y.length > 4 ? 1.2 : 4.5);
}

/** @param {{network: import("./network.js").Network, window: number[]}} specimen */
export const portraitGrid = ({ network, window }) => gridPass(network, window, tiles.size);
