/** A journey worked out here from the engine's weights, for a network that changes every frame. */

import { superscript } from "../core/numbers.js";
import { indexOf, Pass } from "../paint/network.js";
import { axisName, withCut } from "./journey.js";
import { Projection } from "./projection.js";

/**
 * @typedef {import("../paint/network.js").Numbers} Numbers
 * @typedef {import("./journey.js").Stage} Stage
 */

const CELLS = 12;
const PRINCIPAL = ["projected: widest direction (PCA)", "projected: next widest"];
const FINAL = ["projected: the output's direction", "projected: widest across it"];

/** @type {Record<string, string>} */
const NOUNS = { multiply: "product", shift: "sum z", activate: "hidden h" };

export class Tracer {
  /**
   * @param {Omit<import("./journey.js").Specimen, "parameters">} specimen
   * @param {number} fineness points along a cell's side
   * @param {number[] | null} followed
   */
  constructor(specimen, fineness, followed = null) {
    const { network, window, train } = specimen;
    /** @type {(count: number, axis: number) => number[]} */
    const spaced = (count, axis) => {
      const [low, high] = window.slice(2 * axis);
      return Array.from({ length: count + 1 }, (_, i) => low + ((high - low) * i) / count);
    };
    const lattice = [
      ...spaced(CELLS, 1).flatMap((y) => spaced(CELLS * fineness, 0).map((x) => [x, y])),
      ...spaced(CELLS, 0).flatMap((x) => spaced(CELLS * fineness, 1).map((y) => [x, y])),
    ];
    this.x = [train.x1, train.x2].map((row, k) =>
      Float64Array.from([
        ...lattice.map((point) => point[k]),
        ...row,
        ...(followed ? [followed[k]] : []),
      ]),
    );
    const [points, end] = [lattice.length, lattice.length + train.y.length];
    this.spans = { lattice: [0, points], points: [points, end], followed: [end, this.x[0].length] };
    this.specimen = specimen;
    this.pass = new Pass(network, this.x[0], this.x[1]);
    this.projections = network.widths.map(() => new Projection());
  }

  /**
   * @param {Numbers} parameters
   * @returns {import("./journey.js").Journey}
   */
  journey(parameters) {
    const { network } = this.specimen;
    const { widths } = network;
    const { z, a, score } = this.pass.run(parameters);
    const last = widths.length - 2;
    const weights = [...parameters.slice(-widths[last] - 1, -1)];
    for (let layer = 0; layer <= last; layer++) {
      if (widths[layer] <= 3) continue;
      this.projections[layer].update(a[layer], this.spans.points, layer === last ? weights : null);
    }

    /** @type {(operation: string, layer: number, rows: Numbers[]) => Stage} */
    const stage = (operation, layer, rows) => {
      if (rows.length <= 3) {
        const axes = rows.map((_, row) => axisName(network, { operation, layer }, row));
        return { operation, layer, x: rows, axes };
      }
      const noun = layer ? `${NOUNS[operation]}⁽${superscript(layer)}⁾` : "features";
      const axes = (layer === last ? FINAL : PRINCIPAL).map((way) => `${noun} ${way}`);
      return { operation, layer, x: this.projections[layer].of(rows), axes };
    };

    const stages = [stage("input", 0, this.x)];
    if (network.features.join() !== "x1,x2") stages.push(stage("features", 0, a[0]));
    for (let layer = 1; layer <= last; layer++) {
      const products = z[layer].map((sums, unit) => {
        const bias = parameters[indexOf(widths, layer, unit + 1, 0)];
        return sums.map((sum) => sum - bias);
      });
      stages.push(
        stage("multiply", layer, products),
        stage("shift", layer, z[layer]),
        stage("activate", layer, a[layer]),
      );
    }
    const normal = weights.length > 3 ? [Math.hypot(...weights), 0] : weights;
    const cut = [...normal, parameters[parameters.length - 1]];
    return {
      ...this.specimen,
      parameters,
      cells: CELLS,
      spans: this.spans,
      score,
      stages: withCut(stages),
      cut,
    };
  }
}
