/**
 * The forward pass, for painting only: it turns the engine's weights into a value for each pixel.
 * A test holds it to the engine's own, for every activation and feature.
 */

/**
 * @typedef {object} Network
 * @property {string[]} features
 * @property {number[]} widths
 * @property {string} activation
 * @property {string} output
 * @property {boolean} regression whether it answers with an amount, and not a class
 * @property {number} size
 *
 * @typedef {object} Plane a flat slice through the measurements
 * @property {number[]} window left, right, bottom, top
 * @property {number[]} axes the two measurements that run across and up
 * @property {number[]} fixed a value for every measurement, used for all but those two
 */

/** Math.tanh takes three times as long. @param {number} z */
export const tanh = (z) => 1 - 2 / (Math.exp(2 * z) + 1);

/**
 * Each has its own loop, which the browser can compile with the function inside.
 * @type {Record<string, (z: Float64Array, a: Float64Array) => void>}
 */
const ACTIVATIONS = {
  linear: (z, a) => a.set(z),
  relu: (z, a) => {
    for (let i = 0; i < z.length; i++) a[i] = (z[i] + Math.abs(z[i])) / 2;
  },
  leaky: (z, a) => {
    for (let i = 0; i < z.length; i++) a[i] = z[i] > 0 ? z[i] : 0.1 * z[i];
  },
  tanh: (z, a) => {
    for (let i = 0; i < z.length; i++) a[i] = tanh(z[i]);
  },
  sigmoid: (z, a) => {
    for (let i = 0; i < z.length; i++) a[i] = 1 / (1 + Math.exp(-z[i]));
  },
};

/** Any other feature is a measurement, x1, x2, x3… @type {Record<string, (x1: number, x2: number) => number>} */
const FEATURES = {
  x1sq: (x1) => x1 * x1,
  x2sq: (_, x2) => x2 * x2,
  x1x2: (x1, x2) => x1 * x2,
  sinx1: (x1) => Math.sin(x1),
  sinx2: (_, x2) => Math.sin(x2),
};

/** A score this close to 0 is class 0, as in engine/losses.py. */
export const TOLERANCE = 1e-12;

/**
 * A point's class, from its one score or the highest of its several.
 * @type {(scores: Numbers[], point: number) => number}
 */
export function classOf(scores, point) {
  if (scores.length === 1) return Number(scores[0][point] > TOLERANCE);
  let best = 0;
  for (let k = 1; k < scores.length; k++) if (scores[k][point] > scores[best][point]) best = k;
  return best;
}

/**
 * Where a parameter lies in the vector. Counting is from 1, and source 0 is the bias.
 * @type {(widths: number[], layer: number, unit: number, source: number) => number}
 */
export function indexOf(widths, layer, unit, source) {
  let start = 0;
  for (let before = 1; before < layer; before++) start += widths[before] * (widths[before - 1] + 1);
  const inputs = widths[layer - 1];
  return start + (source ? (unit - 1) * inputs + source - 1 : widths[layer] * inputs + unit - 1);
}

/** One network's values at a fixed set of points, worked out again for each frame's weights. */
export class ForwardPass {
  /**
   * @param {Network} network
   * @param {Numbers[]} x a row for each measurement
   */
  constructor(network, x) {
    this.network = network;
    const blank = () =>
      network.widths.map((width, layer) =>
        Array.from({ length: layer && width }, () => new Float64Array(x[0].length)),
      );
    /** Sums, by layer and unit. Layer 0 is the inputs. */
    this.z = blank();
    /** Outputs, likewise. */
    this.a = blank();
    this.a[0] = network.features.map((name) =>
      name in FEATURES
        ? Float64Array.from(x[0], (x1, i) => FEATURES[name](x1, x[1][i]))
        : new Float64Array(x[Number(name.slice(1)) - 1]),
    );
    this.scores = this.z[network.widths.length - 1];
    this.a[network.widths.length - 1] = this.scores;
  }

  /** @param {Numbers} parameters */
  run(parameters) {
    const { widths, activation } = this.network;
    for (let layer = 1; layer < widths.length; layer++) {
      for (let unit = 0; unit < widths[layer]; unit++) {
        const z = this.z[layer][unit];
        z.fill(parameters[indexOf(widths, layer, unit + 1, 0)]);
        accumulate(z, this.a[layer - 1], parameters, indexOf(widths, layer, unit + 1, 1));
        if (layer < widths.length - 1) ACTIVATIONS[activation](z, this.a[layer][unit]);
      }
    }
    return this;
  }
}

/**
 * z += w · inputs, four inputs at a time where it can, to spare trips through memory.
 * @type {(z: Float64Array, inputs: Float64Array[], w: Numbers, first: number) => void}
 */
function accumulate(z, inputs, w, first) {
  let k = 0;
  for (; k + 4 <= inputs.length; k += 4) {
    const [a, b, c, d] = inputs.slice(k, k + 4);
    const [wa, wb, wc, wd] = [w[first + k], w[first + k + 1], w[first + k + 2], w[first + k + 3]];
    for (let i = 0; i < z.length; i++) z[i] += wa * a[i] + wb * b[i] + wc * c[i] + wd * d[i];
  }
  for (; k < inputs.length; k++) {
    const [a, wa] = [inputs[k], w[first + k]];
    for (let i = 0; i < z.length; i++) z[i] += wa * a[i];
  }
}

/**
 * A pass over a square grid, row by row from the TOP left, as an image is stored. Or over its first `rows`.
 * @type {(network: Network, plane: Plane, size: number, rows?: number) => ForwardPass}
 */
export function gridPass(
  network,
  { window: [left, right, bottom, top], axes, fixed },
  size,
  rows = size,
) {
  const x = fixed.map((value) => new Float64Array(rows * size).fill(value));
  for (let i = 0; i < rows * size; i++) {
    x[axes[0]][i] = left + ((right - left) * (i % size)) / (size - 1);
    x[axes[1]][i] = top - ((top - bottom) * Math.floor(i / size)) / (size - 1);
  }
  return new ForwardPass(network, x);
}

/**
 * The side of the finest grid that about so many multiplications allow.
 * @type {(network: Network, budget: number, finest: number) => number}
 */
export function gridSize({ size, widths }, budget, finest) {
  const cost = size + 12 * widths.reduce((sum, width) => sum + width);
  return Math.min(Math.max(Math.round(Math.sqrt(budget / cost)), 37), finest);
}
