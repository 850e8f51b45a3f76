/** Turning a 3D picture by drag or arrow keys. The angles are settings, so nothing else moves them. */

import { clamp } from "../arrays.js";
import { ARROWS, h } from "../hooks.js";

const KEY_STEP = 10; // degrees
const DRAG = 0.4; // degrees a pixel
const STEEPEST = 85;

/** The turn and tilt in radians, and a way for a picture to say whether it is showing 3D. */
export const OrbitContext = React.createContext({
  angles: [0, 0],
  setTurnable: (/** @type {boolean} */ _) => {},
});

/** @param {Props<{value: {turn: string, tilt: string}, label?: string}>} props */
export function Orbit({ value, label, children, setProps }) {
  const [dragged, setDragged] = React.useState(/** @type {typeof value | null} */ (null));
  const [turnable, setTurnable] = React.useState(false);
  const grip = React.useRef(/** @type {number[] | null} */ (null));
  const ref = React.useRef(/** @type {any} */ (null));
  const [turn, tilt] = [Number((dragged ?? value).turn), Number((dragged ?? value).tilt)];
  const context = React.useMemo(
    () => ({ angles: [turn, tilt].map((degrees) => (degrees * Math.PI) / 180), setTurnable }),
    [turn, tilt],
  );

  /** @type {(turn: number, tilt: number) => typeof value} */
  const rounded = (turn, tilt) => ({
    turn: `${(((Math.round(turn) % 360) + 540) % 360) - 180}`,
    tilt: `${clamp(Math.round(tilt), -STEEPEST, STEEPEST)}`,
  });
  const handlers = {
    onPointerDown(/** @type {PointerEvent} */ { clientX, clientY, pointerId }) {
      grip.current = [turn + DRAG * clientX, tilt - DRAG * clientY];
      ref.current.setPointerCapture(pointerId);
      ref.current.focus({ preventScroll: true, focusVisible: false });
    },
    onPointerMove(/** @type {PointerEvent} */ { clientX, clientY }) {
      const from = grip.current;
      if (from) setDragged(rounded(from[0] - DRAG * clientX, from[1] + DRAG * clientY));
    },
    onLostPointerCapture() {
      grip.current = null;
      if (dragged) setProps({ value: dragged });
      setDragged(null);
    },
    onKeyDown(/** @type {KeyboardEvent} */ event) {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [across, up] = ARROWS[event.key];
      setProps({ value: rounded(turn - KEY_STEP * across, tilt + KEY_STEP * up) });
    },
  };
  const turning = turnable && { ...handlers, tabIndex: 0, role: "group", "aria-label": label };
  return h(
    "div",
    { ref, className: `orbit ${turnable ? "turnable" : ""}`, ...turning },
    h(OrbitContext.Provider, { value: context }, children),
  );
}
