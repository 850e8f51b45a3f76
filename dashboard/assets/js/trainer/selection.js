/** What the `select` setting names. */

import { subscript, superscript } from "../core/numbers.js";
import { indexOf } from "../paint/network.js";

/**
 * @typedef {import("../paint/network.js").Network} Network
 * @typedef {{kind: "unit", name: string, layer: number, unit: number}} Unit
 * @typedef {{kind: "parameter", name: string, layer: number, unit: number, source: number, index: number}} Parameter
 * @typedef {{kind: "point", name: string, point: number[]}} Point
 */

/**
 * @param {string} name
 * @param {Network} network
 * @returns {Unit | Parameter | Point | null} null if this network has no such thing
 */
export function selected(name, { widths }) {
  const point = name.split(",").map((part) => parseFloat(part));
  if (point.length === 2 && point.every((x) => Math.abs(x) < 1e15))
    return { kind: "point", name, point };
  if (!/^([ub]\d\.\d+|w\d\.\d+\.[1-9]\d*)$/.test(name)) return null;
  const [layer, unit, source = 0] = name.slice(1).split(".").map(Number);
  if (!(unit >= 1 && unit <= widths[layer])) return null;
  if (name[0] === "u") return { kind: "unit", name, layer, unit };
  if (!(source <= widths[layer - 1])) return null;
  return {
    kind: "parameter",
    name,
    layer,
    unit,
    source,
    index: indexOf(widths, layer, unit, source),
  };
}

/**
 * The symbol for a unit's output.
 * @param {Network} network
 * @param {number} layer
 * @param {number} unit from 1
 */
export function symbolOf({ widths, featureLabels }, layer, unit) {
  if (layer === 0) return featureLabels[unit - 1];
  return layer === widths.length - 1 ? "output" : `h${subscript(unit)}⁽${superscript(layer)}⁾`;
}

/**
 * @param {Network} network
 * @param {Unit | Parameter} part
 */
export function titleOf(network, part) {
  const { layer, unit } = part;
  const symbol = symbolOf(network, layer, unit);
  if (part.kind === "parameter") {
    if (!part.source) return `Bias of ${symbol}`;
    return `Weight from ${symbolOf(network, layer - 1, part.source)} to ${symbol}`;
  }
  if (layer === 0) return `Input ${symbol}`;
  return symbol === "output" ? "Output unit" : `Layer ${layer}, unit ${unit}`;
}
