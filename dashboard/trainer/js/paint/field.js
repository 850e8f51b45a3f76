/** The decision field: the prediction at every point of the plane, under the data. */

import { polyline } from "../../../ui/js/canvas.js";
import { token } from "../../../ui/js/theme.js";
import { classOf, gridPass } from "./forward.js";
import { drawMarkers, markerRadius, ringWrong } from "./markers.js";
import { ANSWERS, margins, predictionColours, Tiles, traceZero } from "./shading.js";

/** @type {Map<number, Tiles>} */
const tilesBySide = new Map();

/** One tile as fine as a grid. All pictures share it, each for a moment. @param {ForwardPass} grid */
export function tileFor(grid) {
  const side = Math.sqrt(grid.scores[0].length);
  const tiles = tilesBySide.get(side) ?? new Tiles(side);
  tilesBySide.set(side, tiles);
  return tiles;
}

/** How far each score is above a level. @type {(scores: Float64Array[], level: number) => Float64Array[]} */
export const above = (scores, level) =>
  level ? scores.map((z) => z.map((score) => score - level)) : scores;

/**
 * Shade a square by the scores of a grid pass, and draw the boundary, where they cross `level`.
 * @type {(ctx: Context, grid: ForwardPass, square: Square, solid?: boolean, level?: number) => void}
 */
export function drawPrediction(ctx, grid, square, solid = false, level = 0) {
  const [tiles, scores] = [tileFor(grid), above(grid.scores, level)];
  tiles.fill(0, scores[0].length, predictionColours(solid ? { ...grid, scores } : grid, solid));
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

/** Whether it is one amount from one input, which is drawn as a curve. @param {Setup} setup */
export const isCurve = ({ network, inputs }) => network.regression && inputs === 1;

const CURVE_POINTS = 193;

/** The network's answer along one row of the plane. @type {(ctx: Context, setup: Setup, parameters: Numbers, view: Viewport) => void} */
export function drawCurve(ctx, { network, plane }, parameters, view) {
  const [z] = gridPass(network, plane, CURVE_POINTS, 1).run(parameters).scores;
  const answers = Array.from(z, ANSWERS[network.output]);
  ctx.beginPath();
  polyline(
    ctx,
    answers.map((answer, i) => [view.left + (view.size * i) / (z.length - 1), view.y(answer)]),
  );
  Object.assign(ctx, { strokeStyle: token("boundary"), lineWidth: 2.5, lineJoin: "round" });
  ctx.stroke();
}

/** Points that do not train are never drawn larger than those that do. @type {(points: Points, setup: Setup, view: Viewport) => number} */
const radiusOf = (points, { train }, view) =>
  markerRadius(Math.max(train.y.length, points.y.length), view.size);

/**
 * Training points are filled, validation points have a dot, and test points are hollow.
 * @type {(ctx: Context, view: Viewport, setup: Setup, sets: Points[]) => void}
 */
export function drawData(ctx, view, setup, sets) {
  for (const points of sets) {
    const [hollow, dotted] = [points !== setup.train, points === setup.validation];
    const ink = dotted ? "validation" : hollow ? "accent" : "ink";
    const colours = isCurve(setup) ? { ink } : { graded: setup.network.regression };
    const radius = radiusOf(points, setup, view) * (hollow && !dotted ? 0.85 : 1);
    const place = placeOn(points, setup.plane.axes, view);
    // A crowd of test points must not hide the few that the network learns from.
    ctx.globalAlpha = points === setup.test && points.y.length > 3 * setup.train.y.length ? 0.6 : 1;
    drawMarkers(ctx, points.y, place, radius, { hollow, dotted, ...colours });
  }
  ctx.globalAlpha = 1;
}

/**
 * @param {Context} ctx
 * @param {Viewport} view
 * @param {Setup} setup
 * @param {[Points, Numbers[]][]} judged some points, and the network's scores for them
 */
export function drawErrors(ctx, view, setup, judged) {
  const wrong = [];
  for (const [points, scores] of judged) {
    const place = placeOn(points, setup.plane.axes, view);
    for (let i = 0; i < points.y.length; i++) {
      if (classOf(scores, i) !== points.y[i]) wrong.push(place(i));
    }
  }
  ringWrong(ctx, wrong, Math.max(...judged.map(([points]) => radiusOf(points, setup, view))));
}
