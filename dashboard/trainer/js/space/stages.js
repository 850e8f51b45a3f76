/** A grid and some points at every stage of a forward pass. */

import { range, unpack } from "../../../ui/js/arrays.js";
import { ForwardPass, indexOf } from "../paint/forward.js";
import { unpackPoints } from "../paint/markers.js";
import { classMeans, Projection } from "./projection.js";

/**
 * @typedef {object} StageName as dashboard/dense/stage_names.py describes a stage
 * @property {string} name
 * @property {string} operation
 * @property {number} layer
 * @property {string[]} axes
 *
 * @typedef {StageName & {x: Numbers[]}} Stage with one to three rows, and a column for each point
 *
 * @typedef {object} Model as dashboard/dense/setup.py describes it
 * @property {import("../paint/forward.js").Network} network
 * @property {import("../paint/forward.js").Plane} plane
 * @property {Points} train
 * @property {StageName[]} stages
 *
 * @typedef {object} Traced
 * @property {Numbers} parameters
 * @property {number} cells along a side of the grid
 * @property {Record<string, number[]>} spans the first and last-plus-one column of each group
 * @property {Numbers[]} scores of every column
 * @property {Stage[]} stages
 * @property {number[] | null} cut the weights and then the bias of a lone output unit
 * @property {Numbers[] | null} line_scores each point's score by the best straight line
 *
 * @typedef {Omit<Model, "stages"> & Traced & {sides?: string[]}} Stages `sides` are colours for its two classes
 */

const CELLS = 12;

/** @type {(sent: any) => Model & {parameters: Numbers}} */
export const unpackModel = (sent) => ({
  ...sent,
  parameters: unpack(sent.parameters ?? ""),
  train: sent.train && unpackPoints(sent.train),
});

/** Stages that the engine worked out. @type {(sent: any) => Stages} */
export const unpackStages = (sent) => ({
  ...sent,
  ...unpackModel(sent),
  scores: sent.scores.map(unpack),
  line_scores: sent.line_scores?.map(unpack) ?? null,
  stages: sent.stages.map((/** @type {any} */ stage, /** @type {number} */ i) => ({
    ...stage,
    x: (stage.x ?? sent.stages[i - 1].x).map(unpack), // the cut moves nothing
  })),
});

/** Works the stages out here, for weights that change with every frame. */
export class Tracer {
  /**
   * @param {Model} model
   * @param {number} fineness points along a cell's side
   * @param {number[] | null} followed a point of the plane
   */
  constructor(model, fineness, followed = null) {
    const { network, plane, train } = model;
    /** @type {(count: number, axis: number) => number[]} */
    const spaced = (count, axis) => {
      const [low, high] = plane.window.slice(2 * axis);
      return range(0, count + 1).map((i) => low + ((high - low) * i) / count);
    };
    const lines = [
      ...spaced(CELLS, 1).flatMap((y) => spaced(CELLS * fineness, 0).map((x) => [x, y])),
      ...spaced(CELLS, 0).flatMap((x) => spaced(CELLS * fineness, 1).map((y) => [x, y])),
    ];
    const grid = train.x.length > 2 ? [] : lines; // most points would lie far off the sheet
    const x = train.x.map((row, k) => {
      /** @param {number[]} point */
      const measure = (point) => point[plane.axes.indexOf(k)] ?? plane.fixed[k];
      const all = new Float64Array(grid.length + row.length + (followed ? 1 : 0));
      all.set(grid.map(measure));
      all.set(row, grid.length);
      if (followed) all.set([measure(followed)], all.length - 1);
      return all;
    });
    const [first, end] = [grid.length, grid.length + train.y.length];
    this.spans = { grid: [0, first], points: [first, end], followed: [end, x[0].length] };
    this.model = model;
    this.input = plane.axes.map((k) => x[k]);
    this.pass = new ForwardPass(network, x);
    this.projections = network.widths.map(() => new Projection());
  }

  /**
   * Vectors at each stage, along the axes that the last trace showed that stage on.
   * @param {Numbers[][]} vectors
   */
  project(vectors) {
    return this.model.stages.map(({ operation, layer }, stage) => {
      const rows = vectors[stage];
      if (operation === "input")
        return rows.length ? this.model.plane.axes.map((k) => rows[k] ?? []) : [];
      return rows.length > 3 ? this.projections[layer].of(rows) : rows;
    });
  }

  /** @type {(parameters: Numbers) => Stages} */
  trace(parameters) {
    const { network, train } = this.model;
    const { widths } = network;
    const { z, a, scores } = this.pass.run(parameters);
    const last = widths.length - 2;
    const weights = [...parameters.slice(-widths[last] - 1, -1)];
    for (let layer = 0; layer <= last; layer++) {
      const isDrawn = layer > 0 || this.model.stages[1].operation === "features";
      if (widths[layer] <= 3 || !isDrawn) continue;
      const [projection, { points }] = [this.projections[layer], this.spans];
      if (scores.length === 1) projection.update(a[layer], points, layer === last ? weights : null);
      else projection.separate(classMeans(a[layer], points[0], train.y, scores.length));
    }

    /** @param {number} layer */
    const products = (layer) =>
      z[layer].map((sums, unit) => {
        const bias = parameters[indexOf(widths, layer, unit + 1, 0)];
        return sums.map((sum) => sum - bias);
      });
    const stages = this.model.stages.map((stage) => {
      const { operation, layer } = stage;
      if (operation === "input") return { ...stage, x: this.input };
      const rows =
        operation === "multiply" ? products(layer) : (operation === "shift" ? z : a)[layer];
      return { ...stage, x: rows.length > 3 ? this.projections[layer].of(rows) : rows };
    });
    const normal = weights.length > 3 ? [Math.hypot(...weights), 0] : weights;
    const cut = scores.length > 1 ? null : [...normal, parameters[parameters.length - 1]];
    const { spans } = this;
    return {
      ...this.model,
      parameters,
      cells: CELLS,
      spans,
      scores,
      stages,
      cut,
      line_scores: null,
    };
  }
}
