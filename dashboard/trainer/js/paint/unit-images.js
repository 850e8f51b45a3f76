/** For a network whose inputs are pixels: an image of what each unit responds to. */

import { range } from "../../../ui/js/arrays.js";
import { ForwardPass, indexOf } from "./forward.js";
import { signedColours, Tiles } from "./shading.js";

const EXAMPLES = 200;

/**
 * How each pixel rises and falls with a unit's output. Pixels are centred on 0 already.
 * @type {(pixels: Float64Array[], outputs: Float64Array) => Float64Array}
 */
export function covariances(pixels, outputs) {
  const mean = outputs.reduce((sum, value) => sum + value) / outputs.length;
  return Float64Array.from(pixels, (row) => {
    let sum = 0;
    for (let i = 0; i < row.length; i++) sum += row[i] * (outputs[i] - mean);
    return sum / row.length;
  });
}

/** A first-layer unit's image is its weights. A later unit has none on pixels, and has covariances. */
export class UnitImages {
  /** @param {Setup} setup */
  constructor(setup) {
    const { network, train, image } = setup;
    const every = Math.ceil(train.y.length / EXAMPLES);
    const some = train.x.map((row) => row.filter((_, i) => i % every === 0));
    this.setup = setup;
    this.pass = new ForwardPass(network, some);
    this.tiles = new Tiles(Math.sqrt(image.length));
  }

  /** @param {Numbers} parameters */
  run(parameters) {
    this.parameters = parameters;
    this.pass.run(parameters);
    return this;
  }

  /** @type {(layer: number, unit: number) => Float64Array} */
  values(layer, unit) {
    const { network, image } = this.setup;
    if (layer === 0) return Float64Array.from(range(0, image.length), (k) => +(k === unit));
    if (layer > 1) return covariances(this.pass.a[0], this.pass.a[layer][unit]);
    const first = indexOf(network.widths, 1, unit + 1, 1);
    return Float64Array.from(this.parameters?.subarray(first, first + image.length) ?? []);
  }

  /**
   * Returns the value that gets the full colour.
   * @type {(ctx: Context, layer: number, unit: number, square: Square) => number}
   */
  draw(ctx, layer, unit, { left, top, size }) {
    const values = this.values(layer, unit);
    const full = Math.max(1e-9, ...values.map(Math.abs));
    this.tiles.fill(0, values.length, signedColours(values, full));
    this.tiles.commit();
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(this.tiles.canvas, left, top, size, size);
    return full;
  }
}
