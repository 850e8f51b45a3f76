/** The network diagram's behaviour: a button on each unit, width steppers, hover and selection. */

import { ARROWS, all, closest, make, setAttribute, setText } from "../core/dom.js";
import { decimal } from "../core/numbers.js";
import { Tiles } from "../paint/shading.js";
import { Surface } from "../paint/surface.js";
import { drawUnits, drawWeights, layOut, parameterAt } from "../paint/wiring.js";
import { selected, titleOf } from "./selection.js";

/** @typedef {import("../paint/network.js").Network} Network */

const THUMBNAIL = 33; // samples along a side
const EDGES_A_FRAME = 130; // a larger network's edges are redrawn only every few frames

export class Diagram {
  overlay = make("div", { class: "diagram-overlay" });
  tip = make("div", { class: "tip", hidden: "" });
  /** @type {{network: Network, layout: import("../paint/wiring.js").Layout, tiles: Tiles} | null} */
  built = null;
  /** @type {string | null} */
  hovered = null;
  frames = 0;

  /** @param {import("./trainer.js").Trainer} trainer */
  constructor(trainer) {
    const { page } = trainer;
    const host = page.slot("diagram");
    this.trainer = trainer;
    this.wires = new Surface(host, page.signal);
    this.units = new Surface(host, page.signal, () => {
      this.built = null;
      trainer.redraw();
    });
    host.append(this.overlay, this.tip);
    host.addEventListener("pointermove", (event) => this.hover(event));
    host.addEventListener("pointerleave", (event) => this.hover(event));
    host.addEventListener("click", (event) => this.click(event));
    host.addEventListener("keydown", (event) => this.move(event));
  }

  /** @param {MouseEvent} event */
  parameterUnder(event) {
    if (!this.built || closest(event, "button") || event.type === "pointerleave") return null;
    return parameterAt(this.built.layout, this.units.locate(event));
  }

  /** @param {PointerEvent} event */
  hover(event) {
    const name = this.parameterUnder(event);
    const [x, y] = this.units.locate(event);
    this.tip.style.translate = `calc(${x}px - ${(100 * x) / this.units.width}%) ${y - 38}px`;
    if (name === this.hovered) return;
    this.hovered = name;
    this.overlay.classList.toggle("pointing", name !== null);
    this.trainer.redraw();
  }

  /** @param {MouseEvent} event */
  click(event) {
    const { settings } = this.trainer;
    const stepper = closest(event, "[data-by]");
    if (stepper) {
      const widths = settings.list("hidden").map(Number);
      const layer = Number(stepper.dataset.layer) - 1;
      const { low, high } = settings.form.hidden;
      widths[layer] += Number(stepper.dataset.by);
      if (widths[layer] >= low && widths[layer] <= high)
        this.trainer.propose({ hidden: widths.join(",") });
      return;
    }
    const name = closest(event, "[data-unit]")?.dataset.unit ?? this.parameterUnder(event) ?? "";
    this.trainer.select(name === settings.get("select") ? "" : name);
  }

  /** The units are one tab stop, and arrow keys move between them. @param {KeyboardEvent} event */
  move(event) {
    const from = closest(event, "[data-unit]");
    const widths = this.built?.network.widths;
    if (!from || !widths || !(event.key in ARROWS)) return;
    event.preventDefault();
    const [layer, unit] = (from.dataset.unit ?? "").slice(1).split(".").map(Number);
    const [across, up] = ARROWS[event.key];
    const name = `u${layer + across}.${Math.min(unit - up, widths[layer + across])}`;
    for (const to of all(this.overlay, `[data-unit="${name}"]`)) {
      [from.tabIndex, to.tabIndex] = [-1, 0];
      to.focus();
    }
  }

  /**
   * @param {Network} network
   * @param {number} layer
   * @param {number} centre
   */
  heading({ widths }, layer, centre) {
    const head = make("div", { class: "column-head" });
    head.style.left = `${centre}px`;
    /** @type {(by: number, sign: string, verb: string) => HTMLElement} */
    const stepper = (by, sign, verb) =>
      make(
        "button",
        {
          "data-layer": layer,
          "data-by": by,
          "data-part": "hidden neurons",
          "aria-label": `${verb} layer ${layer}`,
        },
        sign,
      );
    if (layer === 0 || layer === widths.length - 1) head.append(layer ? "output" : "inputs");
    else head.append(stepper(-1, "−", "Narrow"), `${widths[layer]}`, stepper(1, "+", "Widen"));
    return head;
  }

  /** @param {Network} network */
  build(network) {
    const layout = layOut(network.widths, this.units);
    const focused = this.overlay.querySelector(":focus")?.ariaLabel;
    const parts = layout.units.flatMap((column, layer) => [
      this.heading(network, layer, column[0].left + column[0].size / 2),
      ...column.map(({ left, top, size }, i) => {
        const name = `u${layer}.${i + 1}`;
        const label = titleOf(network, { kind: "unit", name, layer, unit: i + 1 });
        const tabindex = layer === 1 && i === 0 ? 0 : -1;
        const button = make("button", {
          class: "unit",
          "data-unit": name,
          "aria-label": label,
          tabindex,
        });
        Object.assign(button.style, { left: `${left}px`, top: `${top}px`, width: `${size}px` });
        return button;
      }),
    ]);
    this.overlay.replaceChildren(...parts);
    this.trainer.page.restrict(this.overlay);
    this.overlay.classList.toggle("crowded", this.units.width / network.widths.length < 66);
    all(this.overlay, "button")
      .find((button) => button.ariaLabel === focused)
      ?.focus();
    this.frames = 0;
    return { network, layout, tiles: new Tiles(THUMBNAIL, layout.units.flat().length) };
  }

  /**
   * @param {import("../paint/network.js").Pass} grid
   * @param {import("../paint/network.js").Numbers} parameters
   */
  draw(grid, parameters) {
    const { network } = grid;
    const { run, settings } = this.trainer;
    if (this.built?.network !== network) this.built = this.build(network);
    const { layout, tiles } = this.built;
    const chosen = settings.get("select");
    if (!run.playing || this.frames++ % Math.ceil(layout.edges.length / EDGES_A_FRAME) === 0) {
      drawWeights(this.wires.begin(), layout, parameters, [chosen, this.hovered]);
    }
    drawUnits(this.units.begin(), layout, tiles, grid);

    for (const button of all(this.overlay, "[data-unit]")) {
      const name = button.dataset.unit ?? "";
      const [layer, unit] = name
        .slice(1)
        .split(".")
        .map((n) => Number(n) - 1);
      setAttribute(button, "aria-pressed", name === chosen);
      const dead = run.check?.deadUnits[layer]?.includes(unit);
      const copy = run.check?.copies[layer]?.includes(unit);
      setAttribute(button, "data-mark", dead ? "×" : copy ? "=" : "");
    }
    const hovered = selected(this.hovered ?? "", network);
    this.tip.hidden = hovered?.kind !== "parameter";
    if (hovered?.kind === "parameter") {
      setText(this.tip, `${titleOf(network, hovered)}: ${decimal(parameters[hovered.index], 4)}`);
    }
  }
}
