/** What all painting shares. */

import { wipeWords } from "./canvas-words.js";
import { token, zoom } from "./theme.js";

/**
 * @typedef {CanvasRenderingContext2D} Context
 * @typedef {{width: number, height: number}} Size in CSS pixels, divided by the zoom
 * @typedef {{left: number, top: number, size: number}} Square
 */

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {Context} */ (canvas.getContext("2d"));

/**
 * Wipe a canvas, make it sharp on this screen, and get a context that draws in the units of Size.
 * @type {(canvas: HTMLCanvasElement, size: Size) => Context}
 */
export function clear(canvas, size) {
  const ratio = Math.min(devicePixelRatio * zoom(), Math.max(2, zoom()));
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const ctx = contextOf(canvas);
  // Going back to the state saved last time does the job of `reset`, which Safari got only in 17.2.
  ctx.restore();
  ctx.save();
  ctx.clearRect(0, 0, width, height);
  wipeWords(canvas);
  ctx.beginPath();
  ctx.scale(ratio, ratio);
  return ctx;
}

/** Add a line through these pixels to the path. @type {(ctx: Context, pixels: number[][]) => void} */
export function polyline(ctx, pixels) {
  pixels.forEach(([x, y], i) => (i ? ctx.lineTo(x, y) : ctx.moveTo(x, y)));
}

/** @type {(ctx: Context, pixels: number, colour: string, weight?: number) => void} */
export function setFont(ctx, pixels, colour, weight = 400) {
  ctx.font = `${weight} ${pixels}px ${token("font")}`;
  ctx.fillStyle = token(colour);
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
}

/** Bold text that can be read over anything. @type {(ctx: Context, text: string, pixel: number[], align?: CanvasTextAlign) => void} */
export function drawText(ctx, text, [x, y], align = "center") {
  setFont(ctx, 14, "ink", 700);
  Object.assign(ctx, { strokeStyle: token("surface"), lineWidth: 4, lineJoin: "round" });
  ctx.textAlign = align;
  ctx.strokeText(text, x, y);
  ctx.fillText(text, x, y);
}

/** A name beside a point. @type {(ctx: Context, text: string, pixel: number[]) => void} */
export const drawLabel = (ctx, text, [x, y]) => drawText(ctx, text, [x + 12, y - 14], "left");
