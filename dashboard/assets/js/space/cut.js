/** The output unit's cut: a line across a flat picture, or a plane through a solid one. */

import { token } from "../core/theme.js";
import { amountColour } from "../paint/shading.js";
import { through } from "./lens.js";

/**
 * @typedef {import("../paint/surface.js").Pen} Pen
 * @typedef {import("./lens.js").Lens} Lens
 * @typedef {(point: number[]) => number} Height
 */

/** @type {(a: number[], b: number[]) => number} */
export const dot = (a, b) => a.reduce((sum, value, k) => sum + value * (b[k] ?? 0), 0);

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
 * @param {Pen} pen
 * @param {Lens} lens
 * @param {number[]} cut
 * @param {number} alpha
 */
export function shadeSides(pen, lens, cut, alpha) {
  const [left, right, bottom, top] = lens.view.window;
  const corners = [left, right, right, left].map((x, i) => [x, i < 2 ? bottom : top]);
  const height = heightOf(cut);
  const crossings = corners.map((corner, i) => crossing(corner, corners[(i + 1) % 4], height));
  for (const label of [0, 1]) {
    const outline = corners.flatMap((corner, i) => [
      ...(+(height(corner) > 0) === label ? [corner] : []),
      ...crossings[i],
    ]);
    pen.beginPath();
    through(
      pen,
      outline.map((point) => lens.pixel(point)),
    );
    [pen.fillStyle, pen.globalAlpha] = [token(`class-${label}`), 0.15 * alpha];
    pen.fill();
  }
  pen.globalAlpha = 1;
  return crossings.flat().map((point) => lens.pixel(point));
}

/**
 * A regression makes no cut: its output rises steadily along the same direction, from −1 to 1.
 * @type {(pen: Pen, lens: Lens, cut: number[], alpha: number) => void}
 */
export function shadeAmounts(pen, lens, cut, alpha) {
  const [normal, bias] = [cut.slice(0, -1), cut[cut.length - 1]];
  const ends = [-1, 1].flatMap((amount) =>
    lens.pixel([0, 1].map((k) => ((normal[k] ?? 0) * (amount - bias)) / dot(normal, normal))),
  );
  if (!ends.every(Number.isFinite)) return;
  const ramp = pen.createLinearGradient(ends[0], ends[1], ends[2], ends[3]);
  for (const amount of [-1, 0, 1]) ramp.addColorStop((amount + 1) / 2, amountColour(amount));
  [pen.fillStyle, pen.globalAlpha] = [ramp, 0.6 * alpha];
  pen.fillRect(lens.view.left, lens.view.top, lens.view.size, lens.view.size);
  pen.globalAlpha = 1;
}

/**
 * The pixels of the polygon in which the cut meets a solid picture's box.
 * @param {Lens} lens
 * @param {number[]} cut
 */
export function slice(lens, cut) {
  const pixels = edgesOf(lens.box)
    .flatMap(({ ends: [a, b] }) => crossing(a, b, heightOf(cut)))
    .map((point) => lens.pixel(point));
  const [x, y] = [0, 1].map(
    (k) => pixels.reduce((sum, pixel) => sum + pixel[k], 0) / pixels.length,
  );
  return pixels.sort((a, b) => Math.atan2(a[1] - y, a[0] - x) - Math.atan2(b[1] - y, b[0] - x));
}

/**
 * @param {Pen} pen
 * @param {number[][]} pixels a line's two ends, or a polygon
 * @param {number} alpha
 */
export function drawCut(pen, pixels, alpha) {
  pen.save();
  pen.beginPath();
  through(pen, pixels);
  pen.closePath();
  [pen.fillStyle, pen.globalAlpha] = [token("score-plane"), 0.3 * alpha];
  pen.fill();
  [pen.strokeStyle, pen.globalAlpha] = [token("boundary"), alpha];
  pen.lineWidth = pixels.length > 2 ? 1.5 : 2.5;
  pen.stroke();
  pen.restore();
}
