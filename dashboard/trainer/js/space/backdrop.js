/** What stays still while space moves: a faint grid and axes, or a box for a 3D picture. */

import { polyline, setFont } from "../../../ui/js/canvas.js";
import { writeWords } from "../../../ui/js/canvas-words.js";
import { token } from "../../../ui/js/theme.js";
import { drawAxes, ticks, tickText } from "../paint/axes.js";
import { edgesOf } from "./cut.js";

/** @type {(ctx: Context, camera: Camera) => void} */
function drawFlat(ctx, { view, names }) {
  const { left, top, size, window } = view;
  /** @param {number} value */
  const shade = (value) => token(value ? "line" : "line-strong");
  for (const value of ticks(window[0], window[1], view.tickCount)) {
    ctx.fillStyle = shade(value);
    ctx.fillRect(view.x(value) - 0.5, top, 1, size);
  }
  for (const value of names[1] ? ticks(window[2], window[3], view.tickCount) : [0]) {
    ctx.fillStyle = shade(value);
    ctx.fillRect(left, view.y(value) - 0.5, size, 1);
  }
  drawAxes(ctx, view, names);
}

/** @type {(ctx: Context, camera: Camera) => void} */
function drawSolid(ctx, camera) {
  const { view, names } = camera;
  const middle = camera.pixel(camera.centre);
  const edges = edgesOf(camera.box).map(({ axis, ends }) => {
    const [a, b] = ends.map((end) => camera.pixel(end));
    return { axis, a, b, x: (a[0] + b[0]) / 2, y: (a[1] + b[1]) / 2 };
  });
  ctx.beginPath();
  for (const { a, b } of edges) polyline(ctx, [a, b]);
  [ctx.strokeStyle, ctx.lineWidth] = [token("ghost"), 1];
  ctx.stroke();

  // Each axis is named along its outermost edge: the lowest, or for the upright one the leftmost.
  names.forEach((name, axis) => {
    const [{ a, b, x, y }] = edges
      .filter((edge) => edge.axis === axis)
      .sort((p, q) => (axis === 2 ? p.x - q.x : q.y - p.y));
    const angle = axis === 2 ? -Math.PI / 2 : Math.atan((b[1] - a[1]) / (b[0] - a[0] || 1e-9));
    const outward = Math.sign(
      (middle[0] - x) * Math.sin(angle) + (y - middle[1]) * Math.cos(angle),
    );
    const [low, high] = camera.box[axis].map((end) => tickText(Math.round(10 * end) / 10));
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(angle);
    setFont(ctx, 13, "ink", 500);
    writeWords(ctx, name, 0, 14 * outward, view.size);
    const half = ((b[0] - a[0]) * Math.cos(angle) + (b[1] - a[1]) * Math.sin(angle)) / 2;
    if (Math.abs(half) > ctx.measureText(name).width / 2 + 30) {
      setFont(ctx, 12, "muted");
      ctx.fillText(low, -half + 14 * Math.sign(half), 11 * outward);
      ctx.fillText(high, half - 14 * Math.sign(half), 11 * outward);
    }
    ctx.restore();
  });
}

/** @type {(ctx: Context, camera: Camera) => void} */
export function drawBackdrop(ctx, camera) {
  ctx.save();
  ctx.globalAlpha = Math.abs(1 - 2 * camera.depth);
  (camera.depth < 0.5 ? drawFlat : drawSolid)(ctx, camera);
  ctx.restore();
}
