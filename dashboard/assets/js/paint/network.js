/**
 * The forward pass, for painting only: it turns the engine's weights into a value for each pixel.
 * A browser test holds it to the engine's own, for every activation and feature.
 */

/**
 * @typedef {object} Network
 * @property {string[]} features
 * @property {string[]} featureLabels
 * @property {number[]} widths
 * @property {string} activation
 * @property {string} activationLabel
 * @property {string} output
 * @property {boolean} regression whether it answers with an amount, and not a class
 * @property {number} size
 *
 * @typedef {Float32Array | Float64Array} Numbers
 */

/** Math.tanh takes three times as long. @param {number} z */
const tanh = (z) => 1 - 2 / (Math.exp(2 * z) + 1);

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

/** @type {Record<string, (x1: number, x2: number) => number>} */
const FEATURES = {
  x1: (x1) => x1,
  x2: (_, x2) => x2,
  x1sq: (x1) => x1 * x1,
  x2sq: (_, x2) => x2 * x2,
  x1x2: (x1, x2) => x1 * x2,
  sinx1: (x1) => Math.sin(x1),
  sinx2: (_, x2) => Math.sin(x2),
};

/** The output unit's answer, on a scale from −1 to 1. @type {Record<string, (z: number) => number>} */
export const LEANING = {
  sigmoid: (z) => tanh(z / 2),
  tanh,
  linear: (z) => z,
};

/** A score this close to 0 is class 0, as in engine/losses.py. */
export const DUST = 1e-12;

/**
 * Where a parameter lies in the vector. Counting is from 1, and source 0 is the bias.
 * @param {number[]} widths
 * @param {number} layer
 * @param {number} unit
 * @param {number} source
 */
export function indexOf(widths, layer, unit, source) {
  let start = 0;
  for (let before = 1; before < layer; before++) start += widths[before] * (widths[before - 1] + 1);
  const inputs = widths[layer - 1];
  return start + (source ? (unit - 1) * inputs + source - 1 : widths[layer] * inputs + unit - 1);
}

/** One network's values at a fixed set of points, worked out again for each frame's weights. */
export class Pass {
  /**
   * @param {Network} network
   * @param {Numbers} x1
   * @param {Numbers} x2
   */
  constructor(network, x1, x2) {
    this.network = network;
    const blank = () =>
      network.widths.map((width) =>
        Array.from({ length: width }, () => new Float64Array(x1.length)),
      );
    /** Sums, by layer and unit. Layer 0 is the inputs. */
    this.z = blank();
    /** Outputs, likewise. */
    this.a = blank();
    this.a[0] = network.features.map((name) =>
      Float64Array.from(x1, (x, i) => FEATURES[name](x, x2[i])),
    );
    this.score = this.z[network.widths.length - 1][0];
    this.a[network.widths.length - 1] = [this.score];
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
 * @param {Float64Array} z
 * @param {Float64Array[]} inputs
 * @param {Numbers} w
 * @param {number} first the first weight's position in w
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
 * A pass over a square grid, row by row from the TOP left, as an image is stored.
 * @param {Network} network
 * @param {number[]} window left, right, bottom, top
 * @param {number} size
 */
export function gridPass(network, [left, right, bottom, top], size) {
  const cells = { length: size * size };
  const x1 = Float64Array.from(cells, (_, i) => left + ((right - left) * (i % size)) / (size - 1));
  const x2 = Float64Array.from(
    cells,
    (_, i) => top - ((top - bottom) * Math.floor(i / size)) / (size - 1),
  );
  return new Pass(network, x1, x2);
}
