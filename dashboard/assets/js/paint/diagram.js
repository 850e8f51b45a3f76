/** The network as a picture: where each unit sits, its thumbnail, and the weights between. */

import { clamp } from "../arrays.js";
import { token } from "../theme.js";
import { indexOf } from "./forward.js";
import { fullScale, predictionColours, signedColours } from "./shading.js";

/**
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
    const gap = Math.min((height - HEAD) / count, Math.max(pitch, size * 1.9));
    const first = HEAD + (height - HEAD - gap * (count - 1) - size) / 2;
    const left = Math.round(LABELS + layer * spacing);
    return Array.from({ length: count }, (_, i) => ({
      left,
      top: Math.round(first + i * gap),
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
const strength = (weight) => Math.abs(weight) / (Math.abs(weight) + 2);

/**
 * @param {Context} ctx
 * @param {Edge} edge
 * @param {number} weight
 * @param {number} width
 */
function drawEdge(ctx, { from, to }, weight, width) {
  ctx.beginPath();
  ctx.moveTo(from[0], from[1]);
  ctx.lineTo(to[0], to[1]);
  ctx.lineWidth = width;
  ctx.strokeStyle = token(weight < 0 ? "negative" : weight > 0 ? "positive" : "muted");
  ctx.setLineDash(weight < 0 ? [6, 4] : []);
  ctx.stroke();
}

/**
 * @param {Context} ctx
 * @param {Layout} layout
 * @param {ArrayLike<number>} parameters
 * @param {(string | undefined)[]} marked the names of parameters to stand out
 */
export function drawWeights(ctx, { edges, biases, dot }, parameters, marked) {
  const thickest = edges.length > 400 ? 2 : edges.length > 150 ? 3 : edges.length > 30 ? 4.5 : 8;
  /** @param {number} weight */
  const widthOf = (weight) => 0.5 + thickest * strength(weight);
  for (const edge of edges) {
    const weight = parameters[edge.index];
    ctx.globalAlpha = 0.3 + 0.6 * strength(weight);
    drawEdge(ctx, edge, weight, widthOf(weight));
  }
  ctx.globalAlpha = 1;
  for (const edge of edges.filter(({ name }) => marked.includes(name))) {
    const weight = parameters[edge.index];
    drawEdge(ctx, edge, 0, widthOf(weight) + 5);
    ctx.strokeStyle = token("ink");
    ctx.stroke();
    drawEdge(ctx, edge, weight, widthOf(weight) + 2);
  }
  ctx.setLineDash([]);
  for (const { name, index, at } of biases) {
    const bias = parameters[index];
    ctx.beginPath();
    ctx.arc(at[0], at[1], dot * (0.55 + 0.8 * strength(bias)), 0, 2 * Math.PI);
    const colour = token(bias < 0 ? "negative" : bias > 0 ? "positive" : "muted");
    ctx.fillStyle = bias < 0 ? token("surface") : colour;
    ctx.strokeStyle = marked.includes(name) ? token("ink") : colour;
    ctx.lineWidth = marked.includes(name) ? 2.5 : 1.4;
    ctx.fill();
    ctx.stroke();
  }
}

/**
 * Colour one tile with a unit's output. Returns the value that gets the full colour.
 * @param {import("./shading.js").Tiles} tiles
 * @param {number} tile
 * @param {ForwardPass} grid
 * @param {number} layer
 * @param {number} unit from 0
 */
export function fillUnit(tiles, tile, grid, layer, unit) {
  const values = grid.a[layer][unit];
  const isPrediction = grid.a[layer] === grid.scores && grid.scores.length === 1;
  const full = isPrediction ? 1 : fullScale(values);
  const colours = isPrediction ? predictionColours(grid) : signedColours(values, full);
  tiles.fill(tile, values.length, colours);
  return full;
}

/**
 * @param {Context} ctx
 * @param {Layout} layout
 * @param {import("./shading.js").Tiles} tiles one for each unit
 * @param {ForwardPass} grid
 */
export function drawUnits(ctx, { units }, tiles, grid) {
  let tile = 0;
  units.forEach((column, layer) =>
    column.forEach((_, unit) => fillUnit(tiles, tile++, grid, layer, unit)),
  );
  tiles.commit();
  units.flat().forEach((square, each) => tiles.draw(ctx, each, square));
}

/**
 * The weight or bias nearest to a pixel, if any is near.
 * @param {Layout} layout
 * @param {number[]} pixel
 */
export function parameterAt({ edges, biases, dot }, [x, y]) {
  const bias = biases.find(({ at }) => Math.hypot(x - at[0], y - at[1]) <= dot + 2);
  if (bias) return bias;
  let [best, nearest] = [/** @type {Edge | null} */ (null), 7];
  for (const edge of edges) {
    const { from, to } = edge;
    if (x < from[0] || x > to[0]) continue;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const distance = Math.abs((x - from[0]) * dy - (y - from[1]) * dx) / Math.hypot(dx, dy);
    if (distance < nearest) [best, nearest] = [edge, distance];
  }
  return best;
}
