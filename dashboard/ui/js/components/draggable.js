/** An SVG whose line or point is moved by hand. */

import { domId, h } from "../hooks.js";
import { useDrag } from "../use-drag.js";

/** On an element whose `data-reach` is how far its square extends, or whose `data-ranges` are those of its axes. @param {any} event */
function pointInside({ currentTarget: host, clientX, clientY }) {
  const area = host.querySelector("[data-reach], [data-ranges]");
  if (!area) return null;
  const { left, bottom, width, height } = area.getBoundingClientRect();
  const shares = [(clientX - left) / width, (bottom - clientY) / height];
  const square = [-area.dataset.reach, +area.dataset.reach];
  /** @type {number[][]} */
  const ranges = area.dataset.ranges ? JSON.parse(area.dataset.ranges) : [square, square];
  return ranges.map(([low, high], axis) => low + shares[axis] * (high - low));
}

/** @param {Props<{drag?: import("../use-drag.js").Drag | null, pressed?: number}>} props */
export function Draggable({ id, drag, className = "", children, setProps }) {
  const onPointerDownCapture = () => drag && setProps({ pressed: Date.now() });
  const attributes = { ...useDrag(drag, pointInside), onPointerDownCapture };
  return h("div", { id: domId(id), className: `draggable ${className}`, ...attributes }, children);
}
