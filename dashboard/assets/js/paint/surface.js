/** A canvas that fills its host, is sharp on any screen, and is drawn on in CSS pixels. */

import { make } from "../core/dom.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {Pen} */ (canvas.getContext("2d"));

export class Surface {
  canvas = make("canvas", { "aria-hidden": "true" });
  width = 0;
  height = 0;

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} signal
   * @param {() => void} resized
   */
  constructor(host, signal, resized = () => {}) {
    host.append(this.canvas);
    const measure = () => {
      [this.width, this.height] = [host.clientWidth, host.clientHeight];
    };
    measure();
    const observer = new ResizeObserver(() => {
      measure();
      resized();
    });
    observer.observe(host);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Wipe it, and get the pen. */
  begin() {
    const { canvas } = this;
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [Math.round(this.width * ratio), Math.round(this.height * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const pen = penOf(canvas);
    pen.reset();
    pen.scale(ratio, ratio);
    return pen;
  }

  /**
   * Where a pointer is, in the canvas's own pixels.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  locate({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }
}
