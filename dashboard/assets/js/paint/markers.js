/** Points, the same everywhere: class 0 is a teal circle, class 1 a coral square. */

import { rows, unpack } from "../core/numbers.js";
import { token } from "../core/theme.js";
import { amountColour } from "./shading.js";

/** @typedef {import("./surface.js").Pen} Pen */
/** @typedef {{x1: Float32Array, x2: Float32Array, y: Float32Array}} Points */
/** Gives the pixel of the point with this index. @typedef {(index: number) => number[]} Place */

/**
 * @param {string} text
 * @returns {Points}
 */
export function unpackPoints(text) {
  const [x1, x2, y] = rows(unpack(text), 3);
  return { x1, x2, y };
}

/**
 * Smaller in a crowd and in a small picture.
 * @param {number} count
 * @param {number} side of the picture, in pixels
 */
export const markerRadius = (count, side) =>
  (count <= 12 ? 7 : count <= 600 ? 3.3 : 2) * Math.min(1.35, Math.max(0.6, side / 400));

/**
 * @param {Pen} pen
 * @param {ArrayLike<number>} labels
 * @param {Place} place
 * @param {number} radius
 * @param {{hollow?: boolean, graded?: boolean}} look graded labels are amounts, not classes
 */
export function drawMarkers(pen, labels, place, radius, { hollow = false, graded = false } = {}) {
  const half = radius * 0.9;
  pen.lineWidth = hollow ? 1.2 : radius > 2 ? 0.8 : 0.01;
  for (let i = 0; i < labels.length; i++) {
    const [x, y] = place(i);
    const colour = graded ? amountColour(labels[i]) : token(`class-${labels[i]}-ink`);
    pen.beginPath();
    if (labels[i] > 0) pen.rect(x - half, y - half, 2 * half, 2 * half);
    else pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.strokeStyle = hollow ? colour : token(graded ? "muted" : "surface");
    pen.fillStyle = colour;
    if (!hollow) pen.fill();
    pen.stroke();
  }
}

/**
 * @param {Pen} pen
 * @param {number[]} pixel
 * @param {number} radius
 * @param {string} colour a token
 */
function drawRing(pen, [x, y], radius, colour, width = 1.2) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.strokeStyle = token(colour);
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * Ring the wrong points: more faintly when they are so many as to hide the classes.
 * @param {Pen} pen
 * @param {number[][]} pixels
 * @param {number} radius of a marker
 */
export function ringWrong(pen, pixels, radius) {
  pen.globalAlpha = Math.min(1, Math.max(0.3, 30 / pixels.length));
  for (const pixel of pixels) drawRing(pen, pixel, radius * 1.3 + 1.6, "wrong");
  pen.globalAlpha = 1;
}

/**
 * The mark of a point that is being followed: a ring with sights, unlike the ring of a wrong point.
 * @param {Pen} pen
 * @param {number[]} pixel
 */
export function drawSights(pen, [x, y], radius = 9) {
  drawRing(pen, [x, y], radius, "surface", 4.5);
  drawRing(pen, [x, y], radius, "ink", 2);
  pen.beginPath();
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ]) {
    pen.moveTo(x + dx * radius, y + dy * radius);
    pen.lineTo(x + dx * (radius + 5), y + dy * (radius + 5));
  }
  pen.stroke();
}
