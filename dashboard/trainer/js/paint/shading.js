/** Values on a square grid, as colour and as the line where they cross zero. */

import { clamp } from "../../../ui/js/arrays.js";
import { contextOf } from "../../../ui/js/canvas.js";
import { channels, themeName } from "../../../ui/js/theme.js";
import { classOf, TOLERANCE, tanh } from "./forward.js";

/** @typedef {{low: string, high: string, strength: number}} Scale the colours for −1 and 1 */

/** @type {Record<string, Scale>} */
const SCALES = {
  classes: { low: "class-0", high: "class-1", strength: 0.42 },
  signed: { low: "negative", high: "positive", strength: 0.85 },
  amounts: { low: "amount-low", high: "amount-high", strength: 0.8 },
};

/** A lone output unit's answer, from −1 to 1. @type {Record<string, (z: number) => number>} */
export const ANSWERS = { sigmoid: (z) => tanh(z / 2), tanh, linear: (z) => z };

/** @type {Map<string, Uint32Array>} */
const palettes = new Map();

/** 255 pixels, from −1 through the page's own colour to 1. @param {Scale} scale */
function palette(scale) {
  const key = scale.high + themeName();
  let colours = palettes.get(key);
  if (!colours) {
    const [middle, low, high] = ["surface", scale.low, scale.high].map(channels);
    const pixels = Array.from({ length: 255 }, (_, i) => {
      const [end, share] = [i < 127 ? low : high, (scale.strength * Math.abs(i - 127)) / 127];
      return [...middle.map((base, c) => base + share * (end[c] - base)), 255];
    });
    colours = new Uint32Array(Uint8ClampedArray.from(pixels.flat()).buffer);
    palettes.set(key, colours);
  }
  return colours;
}

/** The place in a palette for a level from −1 to 1. @param {number} level */
const shade = (level) => (level > 1 ? 254 : level < -1 ? 0 : (127.5 + 127 * level) | 0);

/**
 * How far one class's score is above the best of the others', at each point.
 * @type {(scores: Float64Array[], label: number) => Float64Array}
 */
export function margins(scores, label) {
  const others = scores.filter((_, k) => k !== label);
  return scores[label].map(
    (own, i) => own - others.reduce((most, row) => Math.max(most, row[i]), -Infinity),
  );
}

/**
 * Each grid point's colour by its prediction, paler where unsure.
 * @type {(grid: {network: ForwardPass["network"], scores: Float64Array[]}, solid?: boolean) => (point: number) => number}
 */
export function predictionColours({ network, scores }, solid = false) {
  if (scores.length === 1) {
    const colours = palette(network.regression ? SCALES.amounts : SCALES.classes);
    const [z, answer] = [scores[0], ANSWERS[network.output]];
    return (i) => colours[solid ? 254 * classOf(scores, i) : shade(answer(z[i]))];
  }
  const colours = scores.map((_, k) => palette({ ...SCALES.classes, high: `class-${k}` }));
  const leads = scores.map((_, k) => margins(scores, k));
  return (i) => {
    const label = classOf(scores, i);
    return colours[label][solid ? 254 : shade(tanh(leads[label][i] / 2))];
  };
}

/** @type {(values: Float64Array, full: number) => (point: number) => number} */
export function signedColours(values, full) {
  const colours = palette(SCALES.signed);
  return (i) => colours[shade(values[i] / full)];
}

/** The colour of a target in a regression: the shading's, where the network is right. @param {number} amount */
export function amountColour(amount) {
  const at = 4 * Math.round(127 + 127 * clamp(amount, -1, 1));
  return `rgb(${new Uint8Array(palette(SCALES.amounts).buffer, at, 3).join()})`;
}

/** A column of square tiles, coloured from numbers and stretched smoothly when drawn. */
export class Tiles {
  /**
   * @param {number} size pixels along a side
   * @param {number} count
   */
  constructor(size, count = 1) {
    this.size = size;
    this.canvas = Object.assign(document.createElement("canvas"), {
      width: size,
      height: size * count,
    });
    this.image = new ImageData(size, size * count);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /**
   * @param {number} tile
   * @param {number} count the points of a square grid, at least as fine as a tile
   * @param {(point: number) => number} colourOf
   */
  fill(tile, count, colourOf) {
    const { size, pixels } = this;
    const side = Math.sqrt(count);
    const stride = (side - 1) / (size - 1);
    for (let row = 0, at = tile * size * size; row < size; row++) {
      const start = Math.round(row * stride) * side;
      for (let column = 0; column < size; column++) {
        pixels[at++] = colourOf(start + Math.round(column * stride));
      }
    }
  }

  /** Call once, after filling and before drawing. */
  commit() {
    contextOf(this.canvas).putImageData(this.image, 0, 0);
  }

  /**
   * The outer samples lie on the window's edge, so half of each is cropped.
   * @param {Context} ctx
   * @param {number} tile
   * @param {Square} square
   */
  draw(ctx, tile, { left, top, size }) {
    const span = this.size - 1;
    ctx.drawImage(this.canvas, 0.5, tile * this.size + 0.5, span, span, left, top, size, size);
  }
}

/**
 * The size of value that gets the full colour: 1, or more for a unit that goes beyond.
 * @param {Float64Array} values
 */
export function fullScale(values) {
  let largest = 1;
  for (let i = 0; i < values.length; i++) {
    if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  }
  return largest;
}

/**
 * Add to the path the line where the scores cross zero, cell by cell.
 * @param {Context} ctx
 * @param {ArrayLike<number>} z
 * @param {Square} square
 */
export function traceZero(ctx, z, { left, top, size }) {
  const side = Math.sqrt(z.length);
  const cell = size / (side - 1);
  const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1, 0, 0];
  for (let row = 0; row < side - 1; row++) {
    for (let column = 0, at = row * side; column < side - 1; column++, at++) {
      const above = z[at] > TOLERANCE;
      const alike = z[at + 1] > TOLERANCE === above && z[at + side] > TOLERANCE === above;
      if (alike && z[at + side + 1] > TOLERANCE === above) continue;
      let drawing = false;
      for (let k = 0; k < 8; k += 2) {
        const [x0, y0, x1, y1] = CORNERS.slice(k, k + 4);
        const [from, to] = [z[at + x0 + y0 * side], z[at + x1 + y1 * side]];
        if (from > TOLERANCE === to > TOLERANCE) continue;
        const share = (from - TOLERANCE) / (from - to);
        const x = left + cell * (column + x0 + share * (x1 - x0));
        const y = top + cell * (row + y0 + share * (y1 - y0));
        if (drawing) ctx.lineTo(x, y);
        else ctx.moveTo(x, y);
        drawing = !drawing;
      }
    }
  }
}
