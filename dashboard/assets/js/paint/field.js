/** The decision field: the prediction at every point of the plane, under the data. */

import { token } from "../theme.js";
import { classOf } from "./forward.js";
import { drawMarkers, markerRadius, ringWrong } from "./markers.js";
import { margins, predictionColours, Tiles, traceZero } from "./shading.js";

/** @type {Map<number, Tiles>} */
const tilesBySide = new Map();

/** One tile as fine as a grid. All pictures share it, each for a moment. @param {ForwardPass} grid */
export function tileFor(grid) {
  const side = Math.sqrt(grid.scores[0].length);
  const tiles = tilesBySide.get(side) ?? new Tiles(side);
  tilesBySide.set(side, tiles);
  return tiles;
}

/**
 * Shade a square by the scores of a grid pass, and draw the boundary.
 * @type {(ctx: Context, grid: ForwardPass, square: Square, solid?: boolean) => void}
 */
export function drawPrediction(ctx, grid, square, solid = false) {
  const [tiles, { scores }] = [tileFor(grid), grid];
  tiles.fill(0, scores[0].length, predictionColours(grid, solid));
  tiles.commit();
  tiles.draw(ctx, 0, square);
  if (grid.network.regression) return;
  ctx.beginPath();
  for (const z of scores.length > 1 ? scores.map((_, k) => margins(scores, k)) : scores) {
    traceZero(ctx, z, square);
  }
  ctx.strokeStyle = token("boundary");
  ctx.lineWidth = square.size > 150 ? 1.6 : 1;
  ctx.stroke();
}

/** @type {(points: Points, axes: number[], view: Viewport) => import("./markers.js").Place} */
export const placeOn =
  ({ x }, [across, up], view) =>
  (i) => [view.x(x[across][i]), view.y(x[up][i])];

/**
 * The training points, over the hollow test points if those are among `sets`.
 * @type {(ctx: Context, view: Viewport, scene: Scene, sets: Points[]) => void}
 */
export function drawData(ctx, view, { network, plane, train }, sets) {
  const radius = markerRadius(train.y.length, view.size);
  for (const points of sets) {
    const look = { hollow: points !== train, graded: network.regression };
    const place = placeOn(points, plane.axes, view);
    drawMarkers(ctx, points.y, place, look.hollow ? radius * 0.85 : radius, look);
  }
}

/**
 * @param {Context} ctx
 * @param {Viewport} view
 * @param {Scene} scene
 * @param {[Points, ForwardPass][]} judged some points, and the network's values at them
 */
export function drawErrors(ctx, view, { plane, train }, judged) {
  const wrong = [];
  for (const [points, { scores }] of judged) {
    const place = placeOn(points, plane.axes, view);
    for (let i = 0; i < points.y.length; i++) {
      if (classOf(scores, i) !== points.y[i]) wrong.push(place(i));
    }
  }
  ringWrong(ctx, wrong, markerRadius(train.y.length, view.size));
}
