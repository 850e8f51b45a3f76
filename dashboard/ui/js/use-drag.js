/** Moving sliders by a drag on a picture. The sliders do the rest. */

import { DRAGS, lineOf, snapped } from "./dragging.js";
import { propsOf } from "./hooks.js";

const CATCH_UP = 700; // milliseconds after a drag, for the server's picture to take over

/** @typedef {{kind: string, sliders: object[]}} Drag as `FormIds.drag` makes it */

/**
 * The attributes of an element on which to drag. While a line moves, the element has its place
 * in --angle and --shift, so that a style sheet can show it before the server answers.
 * @type {(drag: Drag | null | undefined, pointAt: (event: any) => number[] | null) => object}
 */
export function useDrag(drag, pointAt) {
  const held = React.useRef({ moved: /** @type {Function | null} */ (null), timer: 0 }).current;
  if (!drag) return {};
  const { kind, sliders } = drag;

  /** @param {any} event */
  function onPointerMove(event) {
    const point = held.moved && pointAt(event);
    if (!point) return;
    const wanted = held.moved?.(point);
    const values = sliders.map((id, at) => snapped(wanted[at], propsOf(id)));
    sliders.forEach((id, at) => {
      if (propsOf(id).value !== values[at]) dash_clientside.set_props(id, { value: values[at] });
    });
    if (kind !== "line" && kind !== "neuron") return;
    const [angle, shift] = kind === "line" ? values : lineOf(values);
    event.currentTarget.style.setProperty("--angle", angle);
    event.currentTarget.style.setProperty("--shift", shift);
    event.currentTarget.toggleAttribute("data-dragging", Number.isFinite(shift));
  }
  /** @param {any} event */
  function onPointerDown(event) {
    const from = !event.button && !event.target.closest(".no-drag") && pointAt(event);
    if (!from) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    clearTimeout(held.timer);
    const values = sliders.map((id) => propsOf(id).value);
    held.moved = DRAGS[kind](values, from);
    onPointerMove(event);
  }
  /** @param {any} event */
  function onLostPointerCapture({ currentTarget: host }) {
    held.moved = null;
    held.timer = setTimeout(() => host.removeAttribute("data-dragging"), CATCH_UP);
  }
  return { onPointerDown, onPointerMove, onLostPointerCapture, "data-drag": kind };
}
