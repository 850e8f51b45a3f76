/** A matrix's columns as arrows, and a point as their weighted sum. */

import { token } from "../core/theme.js";
import { through } from "./lens.js";

/**
 * @typedef {import("../paint/surface.js").Pen} Pen
 * @typedef {import("./lens.js").Lens} Lens
 */

const COLUMNS = ["first-column", "second-column"];

/** @type {(pen: Pen, from: number[], to: number[], colour: string, width: number, dash?: number[]) => void} */
export function drawArrow(pen, from, to, colour, width, dash = []) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const head = Math.min(length, 6 + 2.2 * width);
  pen.save();
  pen.translate(from[0], from[1]);
  pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
  Object.assign(pen, { strokeStyle: token(colour), fillStyle: token(colour), lineWidth: width });
  pen.setLineDash(dash);
  pen.beginPath();
  through(pen, [
    [0, 0],
    [length - head, 0],
  ]);
  pen.stroke();
  pen.beginPath();
  through(pen, [
    [length, 0],
    [length - head, 0.4 * head],
    [length - head, -0.4 * head],
  ]);
  pen.fill();
  pen.restore();
}

/**
 * @param {Pen} pen
 * @param {Lens} lens
 * @param {number} first the column of the journey that carries (1, 0); the next carries (0, 1)
 * @param {number[] | null} weights if given, the two arrows are also laid tip to tail, so scaled
 */
export function drawBasis(pen, lens, first, weights) {
  const origin = lens.pixel([0, 0]);
  let tail = [0, 0];
  COLUMNS.forEach((colour, k) => {
    const column = lens.point(first + k);
    drawArrow(pen, origin, lens.pixel(column), colour, 4);
    if (!weights) return;
    const tip = tail.map((value, axis) => value + weights[k] * column[axis]);
    drawArrow(pen, lens.pixel(tail), lens.pixel(tip), colour, 1.6, [2, 3]);
    tail = tip;
  });
}
