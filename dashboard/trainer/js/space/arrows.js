/** A matrix's columns as arrows, and a point as their weighted sum. */

import { polyline } from "../../../ui/js/canvas.js";
import { token } from "../../../ui/js/theme.js";

const COLUMNS = ["first-column", "second-column"];

/** @type {(ctx: Context, from: number[], to: number[], colour: string, width: number, dash?: number[]) => void} */
export function drawArrow(ctx, from, to, colour, width, dash = []) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const head = Math.min(length, 6 + 2.2 * width);
  ctx.save();
  ctx.translate(from[0], from[1]);
  ctx.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
  Object.assign(ctx, { strokeStyle: token(colour), fillStyle: token(colour), lineWidth: width });
  ctx.setLineDash(dash);
  ctx.beginPath();
  polyline(ctx, [
    [0, 0],
    [length - head, 0],
  ]);
  ctx.stroke();
  ctx.beginPath();
  polyline(ctx, [
    [length, 0],
    [length - head, 0.4 * head],
    [length - head, -0.4 * head],
  ]);
  ctx.fill();
  ctx.restore();
}

/**
 * @param {Context} ctx
 * @param {Camera} camera
 * @param {number} first the column of the scene that carries (1, 0); the next carries (0, 1)
 * @param {number[] | null} weights if given, the two arrows are also laid tip to tail, so scaled
 */
export function drawBasis(ctx, camera, first, weights) {
  const origin = camera.pixel([0, 0]);
  let tail = [0, 0];
  COLUMNS.forEach((colour, k) => {
    const column = camera.point(first + k);
    drawArrow(ctx, origin, camera.pixel(column), colour, 4);
    if (!weights) return;
    const tip = tail.map((value, axis) => value + weights[k] * column[axis]);
    drawArrow(ctx, camera.pixel(tail), camera.pixel(tip), colour, 1.6, [2, 3]);
    tail = tip;
  });
}

/** A ring at each arrow's tip, to drag it by. @type {(ctx: Context, camera: Camera, first: number) => void} */
export function drawHandles(ctx, camera, first) {
  COLUMNS.forEach((colour, k) => {
    const [x, y] = camera.at(first + k);
    Object.assign(ctx, { strokeStyle: token(colour), lineWidth: 3 });
    ctx.beginPath();
    ctx.arc(x, y, 13, 0, 2 * Math.PI);
    ctx.stroke();
  });
}
