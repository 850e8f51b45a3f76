/** A window of the plane, mapped to a square of pixels with labelled axes. Up is always up. */

import { setFont } from "../../../ui/js/canvas.js";
import { writeWords } from "../../../ui/js/canvas-words.js";
import { token } from "../../../ui/js/theme.js";

const MARGIN = { left: 40, right: 6, top: 6, bottom: 34 };

export class Viewport {
  /**
   * @param {{width: number, height: number}} room
   * @param {number[]} window left, right, bottom, top
   * @param {boolean} labelled whether to leave room for the axes
   */
  constructor({ width, height }, window, labelled = true) {
    const { left, right, top, bottom } = labelled
      ? MARGIN
      : { left: 0, right: 0, top: 0, bottom: 0 };
    this.window = window;
    this.labelled = labelled;
    this.size = Math.max(1, Math.min(width - left - right, height - top - bottom));
    this.left = left + Math.round((width - left - right - this.size) / 2);
    this.top = top + Math.round((height - top - bottom - this.size) / 2);
  }

  get tickCount() {
    return this.size > 260 ? 6 : 3;
  }

  /** @param {number} value */
  x(value) {
    return this.left + (this.size * (value - this.window[0])) / (this.window[1] - this.window[0]);
  }

  /** @param {number} value */
  y(value) {
    return this.top + (this.size * (this.window[3] - value)) / (this.window[3] - this.window[2]);
  }

  /**
   * The point under a pixel, or null outside the window.
   * @param {[number, number]} pixel
   */
  point([x, y]) {
    const [across, down] = [(x - this.left) / this.size, (y - this.top) / this.size];
    if (Math.min(across, down) < 0 || Math.max(across, down) > 1) return null;
    const [left, right, bottom, top] = this.window;
    return [left + across * (right - left), top - down * (top - bottom)];
  }

  /** @param {Context} ctx */
  clip(ctx) {
    ctx.beginPath();
    ctx.rect(this.left, this.top, this.size, this.size);
    ctx.clip();
  }
}

/**
 * Round numbers between two limits, about `count` of them.
 * @param {number} low
 * @param {number} high
 * @param {number} count
 */
export function ticks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((nice) => nice * power >= rough * 0.9) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  if (length < 2) return ticks(low, high, count * 2); // one tick gives no scale
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}

/** A tick is a round number, so it needs no format. @param {number} value */
export const tickText = (value) =>
  (Math.abs(value) >= 1e6 ? value.toExponential() : `${value}`).replace("+", "").replace("-", "−");

/**
 * @param {Context} ctx
 * @param {Viewport} view
 * @param {string[]} names across, then up; with no second name the vertical axis is left bare
 */
export function drawAxes(ctx, view, [across, up]) {
  const { left, top, size, window, tickCount: count } = view;
  ctx.save();
  ctx.strokeStyle = token("line-strong");
  ctx.lineWidth = 1;
  ctx.strokeRect(left - 0.5, top - 0.5, size + 1, size + 1);
  if (!view.labelled) return ctx.restore();
  setFont(ctx, 12, "muted");
  for (const value of ticks(window[0], window[1], count)) {
    ctx.fillRect(view.x(value) - 0.5, top + size, 1, 3);
    ctx.fillText(tickText(value), view.x(value), top + size + 11);
  }
  ctx.translate(left, 0);
  ctx.rotate(-Math.PI / 2);
  for (const value of up ? ticks(window[2], window[3], count) : []) {
    ctx.fillRect(-view.y(value) - 0.5, -3, 1, 3);
    ctx.fillText(tickText(value), -view.y(value), -11);
  }
  setFont(ctx, 13, "ink", 500);
  if (up) writeWords(ctx, up, -top - size / 2, -28, size);
  ctx.rotate(Math.PI / 2);
  writeWords(ctx, across, size / 2, top + size + 26, size);
  ctx.restore();
}
