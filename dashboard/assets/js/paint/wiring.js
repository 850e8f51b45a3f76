/** The network as a picture: where each unit sits, its thumbnail, and the weights between. */

import { clamp } from "../core/numbers.js";
import { token } from "../core/theme.js";
import { lettering } from "./axes.js";
import { indexOf, LEANING } from "./network.js";
import { reach } from "./shading.js";

/**
 * @typedef {import("./surface.js").Pen} Pen
 * @typedef {import("./shading.js").Square} Square
 * @typedef {{name: string, index: number, from: number[], to: number[]}} Edge
 * @typedef {{name: string, index: number, at: number[]}} Bias
 * @typedef {{units: Square[][], edges: Edge[], biases: Bias[], dot: number}} Layout
 */

const HEAD = 30; // room for each column's heading
const LABELS = 44; // room for the inputs' names

/**
 * @param {number[]} widths
 * @param {{width: number, height: number}} room
 * @returns {Layout}
 */
export function layOut(widths, { width, height }) {
  const pitch = Math.min((height - HEAD) / Math.max(...widths), 84);
  const size = Math.floor(
    clamp(Math.min(pitch * 0.84, (0.5 * (width - LABELS)) / widths.length), 6, 64),
  );
  const spacing = (width - LABELS - size - 12) / (widths.length - 1);
  const units = widths.map((count, layer) => {
    const apart = Math.min((height - HEAD) / count, Math.max(pitch, size * 1.9));
    const first = HEAD + (height - HEAD - apart * (count - 1) - size) / 2;
    const left = Math.round(LABELS + layer * spacing);
    return Array.from({ length: count }, (_, i) => ({
      left,
      top: Math.round(first + i * apart),
      size,
    }));
  });
  /** @type {Layout} */
  const layout = { units, edges: [], biases: [], dot: clamp(size / 7, 2, 5.5) };
  for (let layer = 1; layer < widths.length; layer++) {
    units[layer].forEach(({ left, top }, u) => {
      const index = indexOf(widths, layer, u + 1, 0);
      const at = [left - layout.dot - 1, top + size - layout.dot];
      layout.biases.push({ name: `b${layer}.${u + 1}`, index, at });
      units[layer - 1].forEach((source, s) =>
        layout.edges.push({
          name: `w${layer}.${u + 1}.${s + 1}`,
          index: indexOf(widths, layer, u + 1, s + 1),
          from: [source.left + size, source.top + size / 2],
          to: [
            left,
            top + size * (0.5 + (0.4 * (s + 0.5 - widths[layer - 1] / 2)) / widths[layer - 1]),
          ],
        }),
      );
    });
  }
  return layout;
}

/** From 0 to 1, and still growing for large weights. @param {number} weight */
const heft = (weight) => Math.abs(weight) / (Math.abs(weight) + 2);

/**
 * @param {Pen} pen
 * @param {Edge} edge
 * @param {number} weight
 * @param {number} width
 */
function drawEdge(pen, { from, to }, weight, width) {
  pen.beginPath();
  pen.moveTo(from[0], from[1]);
  pen.lineTo(to[0], to[1]);
  pen.lineWidth = width;
  pen.strokeStyle = token(weight < 0 ? "negative" : weight > 0 ? "positive" : "muted");
  pen.setLineDash(weight < 0 ? [6, 4] : []);
  pen.stroke();
}

/**
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {ArrayLike<number>} parameters
 * @param {(string | null)[]} marked the names of parameters to stand out
 */
export function drawWeights(pen, { edges, biases, dot }, parameters, marked) {
  const thickest = edges.length > 400 ? 2 : edges.length > 150 ? 3 : edges.length > 30 ? 4.5 : 8;
  /** @param {number} weight */
  const widthOf = (weight) => 0.5 + thickest * heft(weight);
  for (const edge of edges) {
    const weight = parameters[edge.index];
    pen.globalAlpha = 0.3 + 0.6 * heft(weight);
    drawEdge(pen, edge, weight, widthOf(weight));
  }
  pen.globalAlpha = 1;
  for (const edge of edges.filter(({ name }) => marked.includes(name))) {
    const weight = parameters[edge.index];
    drawEdge(pen, edge, 0, widthOf(weight) + 5);
    pen.strokeStyle = token("ink");
    pen.stroke();
    drawEdge(pen, edge, weight, widthOf(weight) + 2);
  }
  pen.setLineDash([]);
  for (const { name, index, at } of biases) {
    const bias = parameters[index];
    pen.beginPath();
    pen.arc(at[0], at[1], dot * (0.55 + 0.8 * heft(bias)), 0, 2 * Math.PI);
    const colour = token(bias < 0 ? "negative" : bias > 0 ? "positive" : "muted");
    pen.fillStyle = bias < 0 ? token("surface") : colour;
    pen.strokeStyle = marked.includes(name) ? token("ink") : colour;
    pen.lineWidth = marked.includes(name) ? 2.5 : 1.4;
    pen.fill();
    pen.stroke();
  }
}

/**
 * Colour one tile with a unit's output. Returns the value that gets the full colour.
 * @param {import("./shading.js").Tiles} tiles
 * @param {number} tile
 * @param {import("./network.js").Pass} grid
 * @param {number} layer
 * @param {number} unit from 0
 */
export function fillUnit(tiles, tile, grid, layer, unit) {
  const values = grid.a[layer][unit];
  if (values === grid.score) {
    const { output, regression } = grid.network;
    tiles.fill(tile, values, regression ? "amounts" : "classes", LEANING[output]);
    return 1;
  }
  const full = reach(values);
  tiles.fill(tile, values, "signed", (value) => value / full);
  return full;
}

/**
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {import("./shading.js").Tiles} tiles one for each unit
 * @param {import("./network.js").Pass} grid
 */
export function drawUnits(pen, { units }, tiles, grid) {
  let tile = 0;
  units.forEach((column, layer) =>
    column.forEach((_, unit) => fillUnit(tiles, tile++, grid, layer, unit)),
  );
  tiles.commit();
  units.flat().forEach((square, each) => tiles.draw(pen, each, square));
  lettering(pen, 13, "ink", 500);
  pen.textAlign = "right";
  units[0].forEach(({ left, top, size }, i) => {
    pen.fillText(grid.network.featureLabels[i], left - 6, top + size / 2);
  });
}

/**
 * The name of the weight or bias nearest to a pixel, if any is near.
 * @param {Layout} layout
 * @param {number[]} pixel
 */
export function parameterAt({ edges, biases, dot }, [x, y]) {
  const bias = biases.find(({ at }) => Math.hypot(x - at[0], y - at[1]) <= dot + 2);
  if (bias) return bias.name;
  let [best, nearest] = [/** @type {string | null} */ (null), 7];
  for (const { name, from, to } of edges) {
    if (x < from[0] || x > to[0]) continue;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const distance = Math.abs((x - from[0]) * dy - (y - from[1]) * dx) / Math.hypot(dx, dy);
    if (distance < nearest) [best, nearest] = [name, distance];
  }
  return best;
}
