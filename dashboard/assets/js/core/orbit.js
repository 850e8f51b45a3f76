/** Turning a 3D picture by drag or arrow keys. The angles are settings, so nothing else moves them. */

import { ARROWS } from "./dom.js";
import { clamp } from "./numbers.js";

const KEY_STEP = 10; // degrees
const DRAG = 0.4; // degrees a pixel

/**
 * @param {HTMLElement} host
 * @param {import("./settings.js").Settings} settings
 * @param {() => boolean} solid whether there is a 3D picture on show
 */
export function orbit(host, settings, solid) {
  const { low, high } = settings.form.tilt;
  /** @type {(turn: number, tilt: number) => void} */
  const look = (turn, tilt) =>
    settings.set({
      turn: `${(((Math.round(turn) % 360) + 540) % 360) - 180}`,
      tilt: `${clamp(Math.round(tilt), low, high)}`,
    });
  /** @type {number[] | null} */
  let grip = null;

  host.addEventListener("pointerdown", ({ clientX, clientY, pointerId }) => {
    if (!solid()) return;
    grip = [settings.number("turn") + DRAG * clientX, settings.number("tilt") - DRAG * clientY];
    host.setPointerCapture(pointerId);
    host.focus({ preventScroll: true });
  });
  host.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (grip) look(grip[0] - DRAG * clientX, grip[1] + DRAG * clientY);
  });
  host.addEventListener("lostpointercapture", () => (grip = null));
  host.addEventListener("keydown", (event) => {
    if (!solid() || !(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, up] = ARROWS[event.key];
    look(settings.number("turn") - KEY_STEP * across, settings.number("tilt") + KEY_STEP * up);
  });
}

/**
 * In radians.
 * @param {import("./settings.js").Settings} settings
 */
export const anglesOf = (settings) =>
  ["turn", "tilt"].map((key) => (settings.number(key) * Math.PI) / 180);
