/** The output unit's cut: a line across a flat picture, or a plane through a solid one. */

import { dot } from "../../../ui/js/arrays.js";
import { polyline } from "../../../ui/js/canvas.js";
import { token } from "../../../ui/js/theme.js";
import { amountColour } from "../paint/shading.js";

/** @typedef {(point: number[]) => number} Height */

/**
 * @param {number[]} cut
 * @returns {Height}
 */
export const heightOf = (cut) => (point) => dot(cut.slice(0, -1), point) + cut[cut.length - 1];

/**
 * Where the height passes 0 between two points: one place, or none.
 * @type {(a: number[], b: number[], height: Height) => number[][]}
 */
function crossing(a, b, height) {
  const [from, to] = [height(a), height(b)];
  if (from > 0 === to > 0) return [];
  return [a.map((value, k) => value + (from / (from - to)) * (b[k] - value))];
}

/**
 * The twelve edges of a box.
 * @param {number[][]} box
 */
export function edgesOf(box) {
  /** @param {number} bits */
  const corner = (bits) => box.map((ends, axis) => ends[(bits >> axis) & 1]);
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) =>
    [0, 1, 2]
      .filter((axis) => !((bits >> axis) & 1))
      .map((axis) => ({ axis, ends: [corner(bits), corner(bits | (1 << axis))] })),
  );
}

/**
 * Shade the two sides of a flat picture. Returns the pixels of the line between them.
 * @param {Context} ctx
 * @param {Camera} camera
 * @param {number[]} cut
 * @param {number} alpha
 * @param {string[]} colours
 */
export function shadeSides(ctx, camera, cut, alpha, colours = ["class-0", "class-1"]) {
  const [left, right, bottom, top] = camera.view.window;
  const corners = [left, right, right, left].map((x, i) => [x, i < 2 ? bottom : top]);
  const height = heightOf(cut);
  const crossings = corners.map((corner, i) => crossing(corner, corners[(i + 1) % 4], height));
  for (const label of [0, 1]) {
    const outline = corners.flatMap((corner, i) => [
      ...(+(height(corner) > 0) === label ? [corner] : []),
      ...crossings[i],
    ]);
    ctx.beginPath();
    polyline(
      ctx,
      outline.map((point) => camera.pixel(point)),
    );
    [ctx.fillStyle, ctx.globalAlpha] = [token(colours[label]), 0.15 * alpha];
    ctx.fill();
  }
  ctx.globalAlpha = 1;
  return crossings.flat().map((point) => camera.pixel(point));
}

/**
 * A regression makes no cut: its output rises steadily along the same direction, from −1 to 1.
 * @type {(ctx: Context, camera: Camera, cut: number[], alpha: number) => void}
 */
export function shadeAmounts(ctx, camera, cut, alpha) {
  const [normal, bias] = [cut.slice(0, -1), cut[cut.length - 1]];
  const ends = [-1, 1].flatMap((amount) =>
    camera.pixel([0, 1].map((k) => ((normal[k] ?? 0) * (amount - bias)) / dot(normal, normal))),
  );
  if (!ends.every(Number.isFinite)) return;
  const ramp = ctx.createLinearGradient(ends[0], ends[1], ends[2], ends[3]);
  for (const amount of [-1, 0, 1]) ramp.addColorStop((amount + 1) / 2, amountColour(amount));
  [ctx.fillStyle, ctx.globalAlpha] = [ramp, 0.6 * alpha];
  ctx.fillRect(camera.view.left, camera.view.top, camera.view.size, camera.view.size);
  ctx.globalAlpha = 1;
}

/**
 * The pixels of the polygon in which the cut meets a solid picture's box.
 * @param {Camera} camera
 * @param {number[]} cut
 */
export function slice(camera, cut) {
  const pixels = edgesOf(camera.box)
    .flatMap(({ ends: [a, b] }) => crossing(a, b, heightOf(cut)))
    .map((point) => camera.pixel(point));
  const [x, y] = [0, 1].map(
    (k) => pixels.reduce((sum, pixel) => sum + pixel[k], 0) / pixels.length,
  );
  return pixels.sort((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
}

/**
 * @param {Context} ctx
 * @param {number[][]} pixels a line's two ends, or a polygon
 * @param {number} alpha
 */
export function drawCut(ctx, pixels, alpha) {
  ctx.save();
  ctx.beginPath();
  polyline(ctx, pixels);
  ctx.closePath();
  [ctx.fillStyle, ctx.globalAlpha] = [token("score-plane"), 0.3 * alpha];
  ctx.fill();
  [ctx.strokeStyle, ctx.globalAlpha] = [token("boundary"), alpha];
  ctx.lineWidth = pixels.length > 2 ? 1.5 : 2.5;
  ctx.stroke();
  ctx.restore();
}
