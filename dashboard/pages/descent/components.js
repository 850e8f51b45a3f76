/** Where a pointer is dragged on the square Plotly graph inside. Plotly reports only clicks. */

import { clamp } from "../../ui/js/arrays.js";
import { h } from "../../ui/js/hooks.js";

const STOPS = 20; // to each unit, as on the sliders

/** @param {Props<{reach: number, keys?: string[]}>} props */
export function PlotPointer({ reach, keys = [], children, setProps }) {
  const last = React.useRef("");
  /** @param {PointerEvent & {currentTarget: HTMLElement}} event */
  function moved({ currentTarget: host, clientX, clientY, pointerId, type }) {
    const area = host.querySelector(".nsewdrag")?.getBoundingClientRect();
    if (type === "pointerdown") host.setPointerCapture(pointerId);
    if (!area || !host.hasPointerCapture(pointerId)) return;
    const shares = [(clientX - area.left) / area.width, (area.bottom - clientY) / area.height];
    const place = shares.map(
      (share) => Math.round(STOPS * reach * (2 * clamp(share, 0, 1) - 1)) / STOPS,
    );
    const isOutside = shares.some((share) => share < 0 || share > 1);
    const at = Object.fromEntries(keys.map((key, axis) => [key, place[axis] || 0]));
    if (type === "pointerdown" || last.current !== `${place}${isOutside}`) {
      setProps({ placed: { at, isOutside, stamp: performance.now() } });
    }
    last.current = `${place}${isOutside}`;
  }
  const handlers = { onPointerDown: moved, onPointerMove: moved };
  return h("div", { className: "plot-pointer", ...handlers }, children);
}
