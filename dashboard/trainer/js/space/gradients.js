/** The backward pass: at each point, an arrow the way that it should move to lower the loss. */

import { drawLabel } from "../../../ui/js/canvas.js";
import { drawArrow } from "./arrows.js";

const LONGEST = 0.13; // of the picture's width

/**
 * @param {Context} ctx
 * @param {Camera} camera
 * @param {number[]} columns the scene's, for the points that have arrows
 * @param {Numbers[][]} slopes for each stage, a row for each of the axes on show
 * @param {string} caption
 */
export function drawGradients(ctx, camera, columns, slopes, caption) {
  const [from, to] = [Math.floor, Math.ceil].map((round) => slopes[round(camera.position)]);
  const [before, after] = [from, to].map(
    (rows) => Math.max(...columns.map((_, i) => Math.hypot(...rows.map((row) => row[i])))) || 1,
  );
  const [left, right] = [0, 1].map((x) => camera.view.x(x));
  const length = (LONGEST * camera.view.size) / (right - left);
  columns.forEach((column, i) => {
    const tip = camera.point(column).map((at, axis) => {
      const [start, end] = [(from[axis]?.[i] ?? 0) / before, (to[axis]?.[i] ?? 0) / after];
      return at - length * (start + camera.share * (end - start));
    });
    drawArrow(ctx, camera.at(column), camera.pixel(tip), "ink", 1.5);
  });
  drawLabel(ctx, caption, [camera.view.left - 6, camera.view.top + 28]);
}
