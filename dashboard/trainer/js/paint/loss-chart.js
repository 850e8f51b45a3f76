/** The loss curves of playback/curves.js, on their axes. */

import { polyline, setFont } from "../../../ui/js/canvas.js";
import { writeWords } from "../../../ui/js/canvas-words.js";
import { token } from "../../../ui/js/theme.js";
import { ticks, tickText } from "./axes.js";

/**
 * @typedef {{x: number[], y: number[]}} Trace
 * @typedef {{span: number, top?: number | null, traces: Record<string, Trace>}} Curves
 * @typedef {{left: number, right: number, top: number, bottom: number, x: (epoch: number) => number, y: (loss: number) => number}} Chart
 */

const MARGIN = { left: 48, right: 30, top: 8, bottom: 34 };
/** Each set's colour and dashes. In a comparison the colour is the pane's. @type {Record<string, [string, number[]]>} */
const SETS = { train: ["ink", []], validation: ["validation", [2, 2]], test: ["accent", [6, 3]] };

/** The pane's letter, if any, and the rest of a trace's name. @param {string} name */
const partsOf = (name) =>
  /** @type {string[]} */ (/^(?:(\w)_)?(?:previous )?(.*)/.exec(name)).slice(1);

/** The traces that are curves, and not marks. @type {(curves: Curves) => [string, Trace][]} */
export const linesOf = ({ traces }) =>
  Object.entries(traces).filter(([name, { x }]) => partsOf(name)[1] in SETS && x.length);

/** @type {(ctx: Context, size: Size, span: number, highest: number) => Chart} */
function drawFrame(ctx, { width, height }, span, highest) {
  const { left, top } = MARGIN;
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const x = (/** @type {number} */ epoch) => left + ((right - left) * epoch) / span;
  const y = (/** @type {number} */ loss) => bottom - ((bottom - top) * loss) / highest;
  const losses = ticks(0, highest, height > 200 ? 4 : 2);
  ctx.fillStyle = token("line");
  for (const loss of losses) ctx.fillRect(left, y(loss) - 0.5, right - left, 1);
  setFont(ctx, 12, "muted");
  for (const epoch of ticks(0, span, width > 400 ? 6 : 3)) {
    ctx.fillText(tickText(epoch), x(epoch), bottom + 11);
  }
  writeWords(ctx, "epoch", (left + right) / 2, bottom + 26, width);
  ctx.rotate(-Math.PI / 2);
  writeWords(ctx, "loss", -(top + bottom) / 2, 7, height);
  ctx.rotate(Math.PI / 2);
  ctx.textAlign = "right";
  for (const loss of losses) ctx.fillText(tickText(loss), left - 4, y(loss), left - 18);
  return { left, right, top, bottom, x, y };
}

/** @type {(ctx: Context, chart: Chart, trace: Trace, colour: string, dashes: number[]) => void} */
function drawLine(ctx, chart, { x, y }, colour, dashes) {
  const points = x.map((epoch, at) => [chart.x(epoch), Math.max(-1e4, chart.y(y[at]))]);
  ctx.beginPath();
  polyline(ctx, points);
  Object.assign(ctx, { strokeStyle: token(colour), lineWidth: 2, lineJoin: "round" });
  ctx.setLineDash(dashes);
  ctx.stroke();
}

/** @type {(ctx: Context, chart: Chart, name: string, trace: Trace) => void} */
function drawMarks(ctx, chart, name, trace) {
  const [pane, kind] = partsOf(name);
  const [x, y] = [chart.x(trace.x[0]), chart.y(trace.y[0])];
  /** @param {string} own */
  const colour = (own) => (pane ? `pane-${pane}` : own);
  if (kind === "playhead") {
    for (const [at, [own]] of Object.values(SETS).entries()) {
      ctx.beginPath();
      ctx.arc(x, chart.y(trace.y[at]), 3.5, 0, 2 * Math.PI);
      ctx.fillStyle = token(colour(own));
      ctx.fill();
    }
    setFont(ctx, 12, colour("ink"));
    // Each letter has a column of its own, so that curves which end together keep theirs apart.
    if (pane) ctx.fillText(pane.toUpperCase(), x + 10 + 10 * "abc".indexOf(pane), y);
  } else if (kind === "lowest") {
    ctx.fillStyle = token(colour("validation"));
    ctx.fill(new Path2D(`M${x} ${y - 7}l7 7l-7 7l-7 -7Z`));
  } else if (kind === "overfitting") {
    drawLine(ctx, chart, trace, "bad", [2, 3]);
    setFont(ctx, 12, "bad");
    writeWords(ctx, "overfitting begins", Math.min(x + 56, chart.right - 30), chart.top + 8, 100);
  }
}

/** Each curve's value near the pointer. @type {(ctx: Context, chart: Chart, curves: Curves, pointer: number) => void} */
function drawValues(ctx, chart, curves, pointer) {
  const wanted = (curves.span * (pointer - chart.left)) / (chart.right - chart.left);
  const nearest = linesOf(curves).map(([name, { x, y }]) => {
    const gaps = x.map((epoch) => Math.abs(epoch - wanted));
    const at = gaps.indexOf(Math.min(...gaps));
    return { name: name.replace("_", " "), epoch: x[at], loss: y[at] };
  });
  const current = nearest.filter(({ name }) => !name.startsWith("previous"));
  if (!current.length) return;
  const { epoch } = current[0];
  const lines = [
    `epoch ${epoch}`,
    ...current.map(({ name, loss }) => `${name} ${loss.toPrecision(4)}`),
  ];
  const left = chart.x(epoch) + (epoch < curves.span / 2 ? 6 : -126);
  ctx.fillStyle = token("line-strong");
  ctx.fillRect(chart.x(epoch), chart.top, 1, chart.bottom - chart.top);
  ctx.fillStyle = token("sunken");
  ctx.fillRect(left, chart.top, 120, 14 * lines.length + 6);
  setFont(ctx, 12, "ink");
  ctx.textAlign = "left";
  lines.forEach((line, at) => ctx.fillText(line, left + 4, chart.top + 10 + 14 * at, 112));
}

/**
 * `pointer` is how far across the mouse is, if it is there.
 * @type {(ctx: Context, size: Size, curves: Curves, pointer: number | null) => void}
 */
export function drawLossChart(ctx, size, curves, pointer) {
  const lines = linesOf(curves);
  const highest = Math.max(0, ...lines.flatMap(([, { y }]) => y).filter(Number.isFinite));
  const chart = drawFrame(ctx, size, curves.span, curves.top || 1.05 * highest || 1);
  for (const [name, trace] of lines) {
    const [pane, set] = partsOf(name);
    const [own, dashes] = SETS[set];
    const colour = name.startsWith("previous") ? "ghost" : own;
    drawLine(ctx, chart, trace, pane ? `pane-${pane}` : colour, dashes);
  }
  for (const [name, trace] of Object.entries(curves.traces)) drawMarks(ctx, chart, name, trace);
  if (pointer !== null) drawValues(ctx, chart, curves, pointer);
}
