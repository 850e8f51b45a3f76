/** The network as a picture: where each unit sits, its thumbnail, and the weights between. */

import { clamp } from "../../../ui/js/arrays.js";
import { token } from "../../../ui/js/theme.js";
import { indexOf } from "./forward.js";
import { fullScale, predictionColours, signedColours } from "./shading.js";

/**
 * @typedef {{name: string, index: number, from: number[], to: number[]}} Edge
 * @typedef {{name: string, index: number, at: number[]}} Bias
 *
 * @typedef {object} Layout
 * @property {Square[][]} units
 * @property {Edge[]} edges
 * @property {Edge[]} bundled those from a block of inputs, which are drawn only on request
 * @property {number} columns of the inputs
 * @property {Bias[]} biases
 * @property {number} dot a bias's radius
 */

const HEAD = 30; // room for each column's heading
const MOST_IN_A_COLUMN = 16; // more inputs than these are set out as a square block

/**
 * @param {number[]} widths
 * @param {{width: number, height: number}} room
 * @param {number[]} labels the room for names before the inputs and after the outputs
 * @returns {Layout}
 */
export function layOut(widths, { width, height }, [before, after] = [44, 12]) {
  const columns = widths[0] > MOST_IN_A_COLUMN ? Math.ceil(Math.sqrt(widths[0])) : 1;
  const cell = Math.floor(Math.min(width / 4, height - HEAD) / columns);
  const tallest = Math.max(...widths.slice(columns > 1 ? 1 : 0));
  const pitch = Math.min((height - HEAD) / tallest, 84);
  const size = Math.floor(
    clamp(Math.min(pitch * 0.84, (0.5 * (width - before)) / widths.length), 6, 64),
  );
  const start = columns > 1 ? 2 + columns * cell - size : before;
  const spacing = (width - start - size - after) / (widths.length - 1);
  const units = widths.map((count, layer) => {
    if (layer === 0 && columns > 1) {
      const top = Math.round((HEAD + height - cell * Math.ceil(count / columns)) / 2);
      return Array.from({ length: count }, (_, i) => ({
        left: 2 + cell * (i % columns),
        top: top + cell * Math.floor(i / columns),
        size: cell,
      }));
    }
    const gap = Math.min((height - HEAD) / count, Math.max(pitch, size * 1.9));
    const first = HEAD + (height - HEAD - gap * (count - 1) - size) / 2;
    const left = Math.round(start + layer * spacing);
    return Array.from({ length: count }, (_, i) => ({
      left,
      top: Math.round(first + i * gap),
      size,
    }));
  });
  /** @type {Layout} */
  const layout = {
    units,
    columns,
    edges: [],
    bundled: [],
    biases: [],
    dot: clamp(size / 7, 2, 5.5),
  };
  for (let layer = 1; layer < widths.length; layer++) {
    units[layer].forEach(({ left, top }, u) => {
      const index = indexOf(widths, layer, u + 1, 0);
      const at = [left - layout.dot - 1, top + size - layout.dot];
      layout.biases.push({ name: `b${layer}.${u + 1}`, index, at });
      units[layer - 1].forEach((source, s) =>
        (layer === 1 && columns > 1 ? layout.bundled : layout.edges).push({
          name: `w${layer}.${u + 1}.${s + 1}`,
          index: indexOf(widths, layer, u + 1, s + 1),
          from: [source.left + source.size, source.top + source.size / 2],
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

/** One pale wedge to each first-layer unit stands for all its weights. @type {(ctx: Context, layout: Layout) => void} */
function drawBundles(ctx, { units: [inputs, first], columns }) {
  const [{ left, top, size }, last] = [inputs[columns - 1], inputs[inputs.length - 1]];
  [ctx.fillStyle, ctx.globalAlpha] = [token("muted"), 0.35 / first.length ** 0.75];
  for (const unit of first) {
    ctx.beginPath();
    ctx.moveTo(left + size, top);
    ctx.lineTo(unit.left, unit.top + unit.size / 2);
    ctx.lineTo(left + size, last.top + size);
    ctx.fill();
  }
}

/** Whether an edge is the one named, or ends at the unit named. @type {(edge: Edge, name?: string) => boolean} */
function touches(edge, name) {
  const [, unit, source] = edge.name.split(".");
  return name === edge.name || name === `u1.${unit}` || name === `u0.${source}`;
}

/**
 * @param {Context} ctx
 * @param {Layout} layout
 * @param {ArrayLike<number>} parameters
 * @param {(string | undefined)[]} marked the names of what should stand out: first, the selection
 */
export function drawWeights(ctx, layout, parameters, marked) {
  const { bundled, biases, dot } = layout;
  if (bundled.length) drawBundles(ctx, layout);
  const edges = [
    ...layout.edges,
    ...bundled.filter((edge) => marked[0] && touches(edge, marked[0])),
  ];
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
 * The inputs show one example, and every other unit its image.
 * @type {(ctx: Context, layout: Layout, images: import("./unit-images.js").UnitImages) => void}
 */
export function drawImages(ctx, { units: [inputs, ...layers] }, images) {
  layers.forEach((column, layer) =>
    column.forEach((square, unit) => images.draw(ctx, layer + 1, unit, square)),
  );
  ctx.fillStyle = token("ink");
  inputs.forEach(({ left, top, size }, pixel) => {
    ctx.globalAlpha = 0.85 * images.setup.image[pixel];
    ctx.fillRect(left, top, size, size);
  });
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
