/** What stays still while space moves: a faint grid and axes, or a box for a solid picture. */

import { decimal } from "../core/numbers.js";
import { token } from "../core/theme.js";
import { drawAxes, lettering, ticks } from "../paint/axes.js";
import { edgesOf } from "./cut.js";
import { through } from "./lens.js";

/**
 * @typedef {import("../paint/surface.js").Pen} Pen
 * @typedef {import("./lens.js").Lens} Lens
 */

/** @type {(pen: Pen, lens: Lens) => void} */
function drawFlat(pen, { view, names }) {
  const { left, top, size, window } = view;
  /** @param {number} value */
  const shade = (value) => token(value ? "line" : "line-strong");
  for (const value of ticks(window[0], window[1], view.tickCount)) {
    pen.fillStyle = shade(value);
    pen.fillRect(view.x(value) - 0.5, top, 1, size);
  }
  for (const value of names[1] ? ticks(window[2], window[3], view.tickCount) : [0]) {
    pen.fillStyle = shade(value);
    pen.fillRect(left, view.y(value) - 0.5, size, 1);
  }
  drawAxes(pen, view, names);
}

/** @type {(pen: Pen, lens: Lens) => void} */
function drawSolid(pen, lens) {
  const { view, names } = lens;
  const middle = lens.pixel(lens.centre);
  const edges = edgesOf(lens.box).map(({ axis, ends }) => {
    const [a, b] = ends.map((end) => lens.pixel(end));
    return { axis, a, b, x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2 };
  });
  pen.beginPath();
  for (const { a, b } of edges) through(pen, [a, b]);
  [pen.strokeStyle, pen.lineWidth] = [token("ghost"), 1];
  pen.stroke();

  // Each axis is named along its outermost edge: the lowest, or for the upright one the leftmost.
  names.forEach((name, axis) => {
    const [{ a, b, x, y }] = edges
      .filter((edge) => edge.axis === axis)
      .sort((p, q) => (axis === 2 ? p.x - q.x : q.y - p.y));
    const angle = axis === 2 ? -Math.PI / 2 : Math.atan((b[1] - a[1]) / (b[0] - a[0] || 1e-9));
    const outward = Math.sign(
      (middle[0] - x) * Math.sin(angle) + (y - middle[1]) * Math.cos(angle),
    );
    const [low, high] = lens.box[axis].map((end) => decimal(end, 1));
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    lettering(pen, 13, "ink", 500);
    pen.fillText(name, 0, 14 * outward, view.size);
    const half = ((b[0] - a[0]) * Math.cos(angle) + (b[1] - a[1]) * Math.sin(angle)) / 2;
    if (Math.abs(half) > pen.measureText(name).width / 2 + 30) {
      lettering(pen, 11, "muted");
      pen.fillText(low, -half + 14 * Math.sign(half), 11 * outward);
      pen.fillText(high, half - 14 * Math.sign(half), 11 * outward);
    }
    pen.restore();
  });
}

/** @type {(pen: Pen, lens: Lens) => void} */
export function drawBackdrop(pen, lens) {
  pen.save();
  pen.globalAlpha = Math.abs(1 - 2 * lens.depth);
  (lens.depth < 0.5 ? drawFlat : drawSolid)(pen, lens);
  pen.restore();
}
