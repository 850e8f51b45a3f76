/** A pad for handwriting, by mouse, touch or keyboard. Its points run from 0 to 1, across and down. */

import { drawCrosshair } from "../../trainer/js/paint/markers.js";
import { clamp } from "../../ui/js/arrays.js";
import { polyline } from "../../ui/js/canvas.js";
import { ARROWS, domId, h, useCanvas, useLatest } from "../../ui/js/hooks.js";
import { token } from "../../ui/js/theme.js";

const [GAP, KEY_STEP] = [0.015, 0.1]; // between a stroke's points, as shares of the pad's side
const NAME = "Writing pad. Arrow keys move the pen, and Enter lowers or lifts it.";

/** @param {Props<{strokes?: number[][][], most: number}>} props */
export function StrokePad({ id, strokes = [], most, setProps }) {
  const latest = useLatest(strokes);
  const [pen, setPen] = React.useState(/** @type {{at: number[], down: boolean} | null} */ (null));
  const { ref, size, canvases, locate } = useCanvas((layer, { width }) => {
    const ctx = layer();
    /** @param {number[]} point */
    const pixel = (point) => point.map((share) => share * width);
    ctx.beginPath();
    for (const stroke of latest.current) polyline(ctx, [stroke[0], ...stroke].map(pixel));
    Object.assign(ctx, { lineWidth: width / 22, lineCap: "round", lineJoin: "round" });
    ctx.strokeStyle = token("ink");
    ctx.stroke();
    if (pen) drawCrosshair(ctx, pixel(pen.at));
  });

  /** @type {(at: number[], begins: boolean) => void} */
  function write(at, begins) {
    const [before, stroke] = begins
      ? [latest.current, []]
      : [latest.current.slice(0, -1), latest.current.at(-1) ?? []];
    const [point, last] = [at.map((share) => Number(clamp(share, 0, 1).toFixed(3))), stroke.at(-1)];
    if (last && Math.hypot(point[0] - last[0], point[1] - last[1]) < GAP) return;
    if (latest.current.flat().length >= most) return;
    latest.current = [...before, [...stroke, point]];
    setProps({ strokes: latest.current });
  }

  /** @param {PointerEvent} event */
  const under = (event) => locate(event).map((pixel) => pixel / size.width);
  const handlers = {
    onPointerDown(/** @type {PointerEvent} */ event) {
      ref.current.setPointerCapture(event.pointerId);
      setPen(null);
      write(under(event), true);
    },
    onPointerMove(/** @type {PointerEvent} */ event) {
      if (ref.current.hasPointerCapture(event.pointerId)) write(under(event), false);
    },
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      if (!(event.key in ARROWS || event.key === "Enter")) return;
      event.preventDefault();
      const [x, y] = pen?.at ?? [0.5, 0.5];
      const [across, up] = ARROWS[event.key] ?? [0, 0];
      const at = [clamp(x + KEY_STEP * across, 0, 1), clamp(y - KEY_STEP * up, 0, 1)];
      const down = Boolean(pen?.down) !== (event.key === "Enter");
      setPen({ at, down });
      if (down) write(at, event.key === "Enter");
    },
  };
  const attributes = { ref, id: domId(id), role: "application", "aria-label": NAME, tabIndex: 0 };
  return h("div", { className: "stroke-pad", ...attributes, ...handlers }, canvases);
}
