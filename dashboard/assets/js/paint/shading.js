/** Values on a square grid, as colour and as the line where they cross zero. */

import { make } from "../core/dom.js";
import { clamp } from "../core/numbers.js";
import { channels, themeName } from "../core/theme.js";
import { DUST } from "./network.js";
import { penOf } from "./surface.js";

/** @typedef {import("./surface.js").Pen} Pen */
/** @typedef {{left: number, top: number, size: number}} Square */

/** The colours for −1 and 1, and how strongly they are laid over the page. */
const SCALES = {
  classes: { ends: ["class-0", "class-1"], strength: 0.42 },
  signed: { ends: ["negative", "positive"], strength: 0.85 },
  amounts: { ends: ["amount-low", "amount-high"], strength: 0.8 },
};
/** @typedef {keyof typeof SCALES} Scale */

/** @type {Map<string, Uint32Array>} */
const palettes = new Map();

/** 255 pixels, from −1 through the page's own colour to 1. @param {Scale} scale */
function palette(scale) {
  const key = scale + themeName();
  let colours = palettes.get(key);
  if (!colours) {
    const { ends, strength } = SCALES[scale];
    const [middle, low, high] = ["surface", ...ends].map(channels);
    const pixels = Array.from({ length: 255 }, (_, i) => {
      const [end, share] = [i < 127 ? low : high, (strength * Math.abs(i - 127)) / 127];
      return [...middle.map((base, c) => base + share * (end[c] - base)), 255];
    });
    colours = new Uint32Array(Uint8ClampedArray.from(pixels.flat()).buffer);
    palettes.set(key, colours);
  }
  return colours;
}

/** The colour of a target in a regression: the shading's, where the network is right. @param {number} amount */
export function amountColour(amount) {
  const at = 4 * Math.round(127 + 127 * clamp(amount, -1, 1));
  return `rgb(${new Uint8Array(palette("amounts").buffer, at, 3).join()})`;
}

/** A column of square tiles, coloured from numbers and stretched smoothly when drawn. */
export class Tiles {
  /**
   * @param {number} size pixels along a side
   * @param {number} count
   */
  constructor(size, count = 1) {
    this.size = size;
    this.canvas = make("canvas", { width: size, height: size * count });
    this.image = new ImageData(size, size * count);
    this.pixels = new Uint32Array(this.image.data.buffer);
  }

  /**
   * @param {number} tile
   * @param {ArrayLike<number>} values a square grid, at least as fine as a tile
   * @param {Scale} scale
   * @param {(value: number) => number} level from a value to −1…1
   */
  fill(tile, values, scale, level) {
    const { size, pixels } = this;
    const colours = palette(scale);
    const side = Math.sqrt(values.length);
    const stride = (side - 1) / (size - 1);
    for (let row = 0, at = tile * size * size; row < size; row++) {
      const start = Math.round(row * stride) * side;
      for (let column = 0; column < size; column++) {
        const value = level(values[start + Math.round(column * stride)]);
        pixels[at++] = colours[value > 1 ? 254 : value < -1 ? 0 : (127.5 + 127 * value) | 0];
      }
    }
  }

  /** Call once, after filling and before drawing. */
  commit() {
    penOf(this.canvas).putImageData(this.image, 0, 0);
  }

  /**
   * The outer samples lie on the window's edge, so half of each is cropped.
   * @param {Pen} pen
   * @param {number} tile
   * @param {Square} square
   */
  draw(pen, tile, { left, top, size }) {
    const span = this.size - 1;
    pen.drawImage(this.canvas, 0.5, tile * this.size + 0.5, span, span, left, top, size, size);
  }
}

/**
 * The size of value that gets the full colour: 1, or more for a unit that goes beyond.
 * @param {Float64Array} values
 */
export function reach(values) {
  let largest = 1;
  for (let i = 0; i < values.length; i++) {
    if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  }
  return largest;
}

/**
 * Add to the pen's path the line where the scores cross zero, cell by cell.
 * @param {Pen} pen
 * @param {ArrayLike<number>} z
 * @param {Square} square
 */
export function traceZero(pen, z, { left, top, size }) {
  const side = Math.sqrt(z.length);
  const cell = size / (side - 1);
  const CORNERS = [0, 0, 1, 0, 1, 1, 0, 1, 0, 0];
  for (let row = 0; row < side - 1; row++) {
    for (let column = 0, at = row * side; column < side - 1; column++, at++) {
      const above = z[at] > DUST;
      const alike = z[at + 1] > DUST === above && z[at + side] > DUST === above;
      if (alike && z[at + side + 1] > DUST === above) continue;
      let drawing = false;
      for (let k = 0; k < 8; k += 2) {
        const [x0, y0, x1, y1] = CORNERS.slice(k, k + 4);
        const [from, to] = [z[at + x0 + y0 * side], z[at + x1 + y1 * side]];
        if (from > DUST === to > DUST) continue;
        const share = (from - DUST) / (from - to);
        const x = left + cell * (column + x0 + share * (x1 - x0));
        const y = top + cell * (row + y0 + share * (y1 - y0));
        if (drawing) pen.lineTo(x, y);
        else pen.moveTo(x, y);
        drawing = !drawing;
      }
    }
  }
}
