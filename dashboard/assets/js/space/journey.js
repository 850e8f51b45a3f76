/** A grid and some points at every stage of a forward pass, and what each stage is called. */

import { rows, subscript, superscript, unpack } from "../core/numbers.js";
import { unpackPoints } from "../paint/markers.js";

/**
 * @typedef {import("../paint/network.js").Network} Network
 * @typedef {import("../paint/network.js").Numbers} Numbers
 *
 * @typedef {object} Stage
 * @property {string} operation
 * @property {number} layer
 * @property {Numbers[]} x one to three rows, with a column for each point
 * @property {string[]} axes a name for each row
 *
 * @typedef {object} Specimen as dashboard/runs/specimens.py describes it
 * @property {Network} network
 * @property {Numbers} parameters
 * @property {import("../paint/markers.js").Points} train
 * @property {number[]} window
 *
 * @typedef {object} Route
 * @property {number} cells along a side of the grid
 * @property {Record<string, number[]>} spans the first and last-plus-one column of each group
 * @property {Numbers} score of every column
 * @property {Stage[]} stages
 * @property {number[]} cut the weights and then the bias that score the last stage
 * @property {number[]} [lineScores] each point's score by the best straight line
 *
 * @typedef {Specimen & Route} Journey
 */

/**
 * The name of one coordinate at a stage.
 * @param {Network} network
 * @param {{operation: string, layer: number}} stage
 * @param {number} row
 */
export function axisName({ featureLabels }, { operation, layer }, row) {
  const [unit, level] = [subscript(row + 1), `⁽${superscript(layer)}⁾`];
  const source = layer > 1 ? `h⁽${superscript(layer - 1)}⁾` : "x";
  if (operation === "input") return `input x${unit}`;
  if (operation === "features") return `feature ${featureLabels[row]}`;
  if (operation === "multiply") return `product (W${subscript(layer)}${source})${unit}`;
  return operation === "shift" ? `sum z${unit}${level}` : `hidden h${unit}${level}`;
}

/**
 * Each stage's name on the strip.
 * @param {Journey} journey
 */
export const stageNames = ({ stages, network }) =>
  stages.map(
    ({ operation, layer }) =>
      ({
        input: "x",
        multiply: `W${subscript(layer)}`,
        shift: `+b${subscript(layer)}`,
        activate: network.activationLabel,
        cut: network.regression ? "output" : "cut",
      })[operation] ?? operation,
  );

/**
 * The cut moves nothing, but it has a stop of its own.
 * @param {Stage[]} stages
 */
export const withCut = (stages) => [...stages, { ...stages[stages.length - 1], operation: "cut" }];

/**
 * @param {any} sent
 * @returns {Specimen}
 */
export const unpackSpecimen = ({ network, window, parameters, train }) => ({
  network,
  window,
  parameters: unpack(parameters),
  train: unpackPoints(train),
});

/**
 * @param {any} sent as dashboard/runs/journeys.py makes it
 * @returns {Journey}
 */
export function unpackJourney(sent) {
  const score = unpack(sent.score);
  const stages = sent.stages.map((/** @type {Stage & {x: string}} */ stage) => {
    const flat = unpack(stage.x);
    const x = rows(flat, flat.length / score.length);
    return { ...stage, x, axes: x.map((_, row) => axisName(sent.network, stage, row)) };
  });
  return { ...sent, ...unpackSpecimen(sent), score, stages: withCut(stages) };
}
