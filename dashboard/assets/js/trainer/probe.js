/** Choosing a point of the plane, by pointer or by arrow keys. */

import { ARROWS } from "../core/dom.js";
import { clamp } from "../core/numbers.js";

/**
 * @param {import("./trainer.js").Trainer} trainer
 * @param {import("../paint/field.js").Field} field
 */
export function probe(trainer, field) {
  const host = trainer.page.slot("field");

  /** Rounded to about a pixel, to keep the arithmetic short. @param {number[]} point */
  function choose(point) {
    const { window } = field.view;
    const rounded = point.map((value, axis) => {
      const [low, high] = window.slice(2 * axis);
      const places = clamp(Math.ceil(2 - Math.log10(high - low)), 0, 12);
      return Number(clamp(value, low, high).toFixed(places));
    });
    trainer.select(rounded.join(","));
  }

  host.addEventListener("click", (event) => {
    const point = field.view.point(field.over.locate(event));
    if (point) choose(point);
  });
  host.addEventListener("keydown", (event) => {
    if (event.key === "Escape") trainer.select("");
    if (!(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    const { selection } = trainer;
    const [left, right, bottom, top] = field.view.window;
    const [x, y] =
      selection?.kind === "point" ? selection.point : [(left + right) / 2, (bottom + top) / 2];
    const [across, up] = ARROWS[event.key] ?? [0, 0];
    choose([x + (across * (right - left)) / 24, y + (up * (top - bottom)) / 24]);
  });
}
