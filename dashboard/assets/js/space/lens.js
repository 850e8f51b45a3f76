/** Where a journey's points fall on the screen, at any moment between its stages. */

import { clamp } from "../core/numbers.js";
import { View } from "../paint/axes.js";

/**
 * @typedef {import("./journey.js").Journey} Journey
 * @typedef {import("./journey.js").Stage} Stage
 * @typedef {number[][]} Box the lowest and highest value along each of three axes
 * @typedef {{angles?: number[], box?: Box, bare?: boolean}} Framing
 */

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => (share < 1 ? from + share * (to - from) : to);

/** @param {number} share */
const smooth = (share) => clamp(share, 0, 1) ** 2 * (3 - 2 * clamp(share, 0, 1));

/** @type {WeakMap<Stage, Box>} */
const boxes = new WeakMap();

/**
 * What a stage needs in frame. A layer's product and sum share a frame, so the shift is seen.
 * @param {Stage[]} stages
 * @param {number} index
 */
function boxOf(stages, index) {
  const stage = stages[index];
  const partner = stages[index + ({ multiply: 1, shift: -1 }[stage.operation] ?? 0)] ?? stage;
  const box =
    boxes.get(stage) ??
    [0, 1, 2].map((axis) => {
      let [low, high] = [0, 0];
      for (const row of [stage.x[axis] ?? [], partner.x[axis] ?? []]) {
        for (let i = 0; i < row.length; i++) {
          if (row[i] < low) low = row[i];
          if (row[i] > high) high = row[i];
        }
      }
      return [low, high];
    });
  boxes.set(stage, box);
  return box;
}

/**
 * The frame opens ahead of the points and closes after them. So nothing leaves it, and a squash
 * is seen before the view zooms in on it.
 * @type {(from: Box, to: Box, share: number) => Box}
 */
const boxBetween = (from, to, share) =>
  from.map((ends, axis) =>
    ends.map((edge, end) => {
      const opening = end ? to[axis][end] > edge : to[axis][end] < edge;
      return mix(edge, to[axis][end], opening ? 1 - (1 - share) ** 3 : share ** 3);
    }),
  );

export class Lens {
  /**
   * @param {{width: number, height: number}} room
   * @param {Journey} journey
   * @param {number} position a whole number at each exact stage
   * @param {Framing} framing
   */
  constructor(room, { stages }, position, { angles = [0, 0], box, bare = false }) {
    this.position = clamp(position, 0, stages.length - 1);
    const [before, after] = [Math.floor(this.position), Math.ceil(this.position)];
    this.from = stages[before];
    this.to = stages[after];
    const share = this.position - before;
    this.share = share;
    /** From 0 for a flat picture to 1 for a solid one. */
    this.depth = mix(+(this.from.x.length > 2), +(this.to.x.length > 2), smooth(share));
    this.box = box ?? boxBetween(boxOf(stages, before), boxOf(stages, after), share);
    this.centre = this.box.map(([low, high]) => (low + high) / 2);

    const [turn, tilt] = [mix(0, angles[0], this.depth), mix(Math.PI / 2, angles[1], this.depth)];
    const [sinT, cosT, sinE, cosE] = [
      Math.sin(turn),
      Math.cos(turn),
      Math.sin(tilt),
      Math.cos(tilt),
    ];
    this.right = [cosT, sinT, 0];
    this.up = [-sinT * sinE, cosT * sinE, cosE];
    /** The direction of the viewer. */
    this.eye = [sinT * cosE, -cosT * cosE, sinE];

    const halves = this.box.map(([low, high]) => (high - low) / 2);
    const flat = 1.07 * Math.max(halves[0], halves[1], 1e-6);
    const reach = mix(flat, Math.max(flat, 0.97 * Math.hypot(...halves)), smooth(3 * this.depth));
    const [x, y] = this.centre;
    this.view = new View(room, [x - reach, x + reach, y - reach, y + reach], !bare);
  }

  /** Where a column of the journey now is. @param {number} column */
  point(column) {
    const { from, to, share } = this;
    return [0, 1, 2].map((k) => mix(from.x[k]?.[column] ?? 0, to.x[k]?.[column] ?? 0, share));
  }

  /** @param {number[]} point */
  pixel([a, b, c = 0]) {
    const { centre, right, up, view } = this;
    const [x, y, z] = [a - centre[0], b - centre[1], c - centre[2]];
    return [
      view.x(centre[0] + right[0] * x + right[1] * y),
      view.y(centre[1] + up[0] * x + up[1] * y + up[2] * z),
    ];
  }

  /** @param {number} column */
  at(column) {
    return this.pixel(this.point(column));
  }

  /** The axes' names: between two stages, both. */
  get names() {
    const { from, to } = this;
    return [0, 1, 2].map((k) =>
      [...new Set([from.axes[k], to.axes[k]])].filter(Boolean).join(" → "),
    );
  }
}

/**
 * Add to the pen's path a line through these pixels.
 * @param {import("../paint/surface.js").Pen} pen
 * @param {number[][]} pixels
 */
export function through(pen, pixels) {
  pixels.forEach(([x, y], i) => (i ? pen.lineTo(x, y) : pen.moveTo(x, y)));
}
