/** One unit, enlarged: its output over the input plane, a colour key, and its formula. */

import { make, setText } from "../core/dom.js";
import { decimal } from "../core/numbers.js";
import { drawAxes, View } from "../paint/axes.js";
import { indexOf } from "../paint/network.js";
import { Tiles } from "../paint/shading.js";
import { Surface } from "../paint/surface.js";
import { fillUnit } from "../paint/wiring.js";
import { symbolOf } from "./selection.js";

/**
 * The formula, with a button in place of each number.
 * @param {import("../paint/network.js").Network} network
 * @param {number} layer
 * @param {number} unit
 */
function formulaOf(network, layer, unit) {
  const { widths, output, activationLabel } = network;
  const sources = [...Array.from({ length: widths[layer - 1] }, (_, i) => i + 1), 0];
  const terms = sources.map((source) => {
    const name = source ? `w${layer}.${unit}.${source}` : `b${layer}.${unit}`;
    const button = make("button", { class: "term", "data-select": name });
    const element = make("span", {}, button, source ? symbolOf(network, layer - 1, source) : "");
    return { button, element, index: indexOf(widths, layer, unit, source) };
  });
  const bend = layer === widths.length - 1 ? output : activationLabel;
  const opening = make("span", {}, `${symbolOf(network, layer, unit)} = ${bend}(`);
  terms.at(-1)?.element.append(")");
  return { terms, element: make("p", { class: "terms" }, opening, ...terms.map((t) => t.element)) };
}

/**
 * @param {import("./trainer.js").Trainer} trainer
 * @param {import("./selection.js").Unit} selection
 * @param {AbortSignal} signal
 * @returns {import("./inspector.js").Closeup}
 */
export function unitView(trainer, { layer, unit }, signal) {
  const { network, axes } = /** @type {import("../paint/field.js").Scene} */ (trainer.run.scene);
  const isOutput = layer === network.widths.length - 1;
  const host = make("div", {
    class: "plane",
    role: "img",
    "aria-label": "Its output over the input plane",
  });
  const surface = new Surface(host, signal, () => trainer.redraw());
  const [low, high, note] = [make("span"), make("span"), make("p", { class: "hint" })];
  const scale = make(
    "div",
    { class: "colour-key" },
    low,
    make("i", { class: isOutput ? (network.regression ? "amounts" : "classes") : "signed" }),
    high,
  );
  const formula = layer ? formulaOf(network, layer, unit) : null;
  const words = make("div", {}, formula?.element ?? "", scale, note);
  let tiles = new Tiles(2);

  return {
    element: make("div", { class: "unit-view" }, host, words),
    draw(grid, parameters) {
      const side = Math.sqrt(grid.score.length);
      if (tiles.size !== side) tiles = new Tiles(side);
      const full = fillUnit(tiles, 0, grid, layer, unit - 1);
      tiles.commit();
      const [pen, view] = [surface.begin(), new View(surface, axes.window)];
      tiles.draw(pen, 0, view);
      drawAxes(pen, view, axes.names);
      setText(low, isOutput && network.output === "sigmoid" ? "0.0" : decimal(-full, 1));
      setText(high, decimal(full, 1));
      for (const { button, index } of formula?.terms ?? []) {
        setText(
          button,
          `${parameters[index] < 0 ? "−" : "+"} ${decimal(Math.abs(parameters[index]), 4)}`,
        );
      }
      const { check } = trainer.run;
      let remark = layer
        ? "Select a number to see its gradient or change it."
        : "An input, as given.";
      if (check?.copies[layer - 1]?.includes(unit - 1))
        remark = "A copy (=): an earlier unit has the same weights.";
      if (check?.deadUnits[layer - 1]?.includes(unit - 1))
        remark = "Dead (×): flat at every training point, so it cannot learn.";
      setText(note, remark);
    },
  };
}
