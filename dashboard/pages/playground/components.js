/** A pad on which to draw and erase points, by mouse, touch or keyboard. */

import { drawAxes, Viewport } from "../../trainer/js/paint/axes.js";
import { drawCrosshair, drawMarkers } from "../../trainer/js/paint/markers.js";
import { clamp } from "../../ui/js/arrays.js";
import { ARROWS, domId, h, useCanvas, useLatest } from "../../ui/js/hooks.js";

const GAP = 12; // pixels between the points of a stroke
const ERASER = 16; // its radius
const NAME = "Drawing pad. Arrow keys move, and Enter uses the tool.";

/**
 * @typedef {{x: number[], label: number}} Point
 * @typedef {{names: string[], window: number[], decimals: number[], points: Point[]}} Drawing
 * @param {Props<{drawing?: Drawing, replaced?: Drawing, blank: Drawing, tool: number | "erase", most: number}>} props
 */
export function DrawingPad({ id, drawing, replaced, blank, tool, most, setProps }) {
  const latest = useLatest(drawing || blank);
  const { names, window, decimals, points } = latest.current;
  const own = React.useRef(latest.current);
  React.useEffect(() => {
    const [before, now] = [own.current, latest.current];
    const isSame = JSON.stringify(before.points) === JSON.stringify(now.points);
    if (before.points.length && !isSame) setProps({ replaced: before });
    own.current = now;
  }, [drawing]);
  const [cursor, setCursor] = React.useState(/** @type {[number, number] | null} */ (null));
  const { ref, size, canvases, locate } = useCanvas((layer) => {
    const ctx = layer();
    const labels = points.map(({ label }) => label);
    drawAxes(ctx, view, names);
    drawMarkers(ctx, labels, (i) => pixelOf(points[i]), 4);
    if (cursor) drawCrosshair(ctx, cursor);
  });
  const view = new Viewport(size, window);
  /** @param {Point} point */
  const pixelOf = ({ x }) => [view.x(x[0]), view.y(x[1])];

  /** `gap` is the least distance from the last point. @type {(pixel: [number, number], gap: number) => void} */
  function applyTool(pixel, gap) {
    /** @param {Point} point */
    const distance = (point) => Math.hypot(...pixelOf(point).map((at, axis) => at - pixel[axis]));
    const x = view.point(pixel)?.map((value, axis) => Number(value.toFixed(decimals[axis])));
    let { points } = latest.current;
    const isClear = points.slice(-1).every((last) => distance(last) >= gap);
    if (tool === "erase") points = points.filter((point) => distance(point) > ERASER);
    else if (x && isClear && points.length < most) points = [...points, { x, label: tool }];
    if (points.length === latest.current.points.length) return;
    latest.current = { ...latest.current, points };
    own.current = latest.current;
    setProps({ drawing: latest.current });
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    ref.current.setPointerCapture(event.pointerId);
    setCursor(null);
    applyTool(locate(event), 1);
  }
  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    if (ref.current.hasPointerCapture(event.pointerId)) applyTool(locate(event), GAP);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    const { left, top, size: side } = view;
    const [x, y] = cursor ?? [left + side / 2, top + side / 2];
    const [across, up] = ARROWS[event.key] ?? [0, 0];
    setCursor([clamp(x + GAP * across, left, left + side), clamp(y - GAP * up, top, top + side)]);
    if (event.key === "Enter") applyTool([x, y], 1);
  }

  const attributes = { ref, role: "application", "aria-label": NAME, tabIndex: 0 };
  const handlers = { onPointerDown, onPointerMove, onKeyDown };
  const pad = h("div", { className: "plane pad", ...attributes, ...handlers }, canvases);
  const count = `${points.length} of at most ${most} points. Click or drag.`;
  const onClick = () => setProps({ drawing: replaced, replaced: null });
  const undo = replaced && h("button", { className: "btn btn-link", onClick }, "Undo");
  const status = h("span", { role: "status" }, count);
  return h("div", { id: domId(id) }, pad, h("p", { className: "hint" }, status, " ", undo));
}
