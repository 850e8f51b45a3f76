/** Where a scene's points fall on the screen, at any moment between its stages. */

import { clamp } from "../../../ui/js/arrays.js";
import { Viewport } from "../paint/axes.js";

/**
 * @typedef {import("./stages.js").Stage} Stage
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
 * The frame opens a little ahead of the points and closes a little after them, so none leaves it.
 * @type {(from: Box, to: Box, share: number) => Box}
 */
const boxBetween = (from, to, share) =>
  from.map((ends, axis) =>
    ends.map((edge, end) => {
      const opening = end ? to[axis][end] > edge : to[axis][end] < edge;
      return mix(edge, to[axis][end], opening ? 1 - (1 - share) ** 1.5 : share ** 1.5);
    }),
  );

/**
 * How far the points have gone, so that the sheet's size changes by the same factor each moment.
 * At an even speed, all the bending of a tenfold squash would flash by at the very end.
 * @type {(from: Box, to: Box, time: number) => number}
 */
function evenShare(from, to, time) {
  const [before, after] = [from, to].map((box) =>
    Math.max(1e-9, ...box.map(([low, high]) => high - low)),
  );
  const growth = clamp(after / before, 0.05, 20);
  return Math.abs(growth - 1) < 1e-6 ? time : (growth ** time - 1) / (growth - 1);
}

export class Camera {
  /**
   * @param {{width: number, height: number}} room
   * @param {Stages} scene
   * @param {number} position a whole number at each exact stage
   * @param {Framing} framing
   */
  constructor(room, { stages }, position, { angles = [0, 0], box, bare = false }) {
    this.position = clamp(position, 0, stages.length - 1);
    const [before, after] = [Math.floor(this.position), Math.ceil(this.position)];
    this.from = stages[before];
    this.to = stages[after];
    const [start, end] = [before, after].map((index) => box ?? boxOf(stages, index));
    const time = this.position - before;
    const share = evenShare(start, end, time);
    this.share = share;
    /** From 0 for a flat picture to 1 for a solid one. */
    this.depth = mix(+(this.from.x.length > 2), +(this.to.x.length > 2), smooth(time));
    this.box = boxBetween(start, end, share);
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
    // With no axes to keep it square, the picture may use the whole of a wide room.
    const wide = bare ? Math.max(1, room.width / room.height) : 1;
    const flat = 1.07 * Math.max(halves[0], wide * halves[1], 1e-6);
    const reach = mix(flat, Math.max(flat, 0.97 * Math.hypot(...halves)), smooth(3 * this.depth));
    const [x, y] = this.centre;
    const { width, height } = room;
    this.view = new Viewport(
      { width, height: wide * height },
      [x - reach, x + reach, y - reach, y + reach],
      !bare,
    );
    this.view.top -= ((wide - 1) * height) / 2;
  }

  /** Where a column of the scene now is. @param {number} column */
  point(column) {
    return [this.along(0, column), this.along(1, column), this.along(2, column)];
  }

  /** @type {(axis: number, column: number) => number} */
  along(axis, column) {
    return mix(this.from.x[axis]?.[column] ?? 0, this.to.x[axis]?.[column] ?? 0, this.share);
  }

  /** @param {number[]} point */
  pixel([a, b, c = 0]) {
    const { centre, right, up, view } = this;
    const x = a - centre[0];
    const y = b - centre[1];
    const z = c - centre[2];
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
