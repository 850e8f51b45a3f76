/** Two directions through a layer too wide to draw, which drift from frame to frame but never jump. */

import { dot } from "../../../ui/js/arrays.js";

/**
 * A unit vector along `wanted` that is square to `other`, or failing that any such vector.
 * @type {(wanted: number[], other?: number[]) => number[]}
 */
function squareTo(wanted, other = []) {
  const candidates = [wanted, ...[0, 1].map((axis) => wanted.map((_, k) => +(k === axis)))];
  const rests = candidates.map((v) => v.map((x, k) => x - dot(other, v) * (other[k] ?? 0)));
  const rest =
    rests.find((v, i) => Math.hypot(...v) > 1e-9 * Math.hypot(...candidates[i])) ?? wanted;
  return rest.map((x) => x / Math.hypot(...rest));
}

/** @type {(rows: Numbers[], span: number[]) => number[][]} */
function covariance(rows, [first, end]) {
  const centred = rows.map((row) => {
    const part = row.slice(first, end);
    let sum = 0;
    for (const value of part) sum += value;
    return part.map((value) => value - sum / part.length);
  });
  return centred.map((a) =>
    centred.map((b) => {
      let sum = 0;
      for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
      return sum;
    }),
  );
}

/**
 * A column for each class: the mean of its points.
 * @type {(rows: Numbers[], first: number, labels: Numbers, classes: number) => Float64Array[]}
 */
export function classMeans(rows, first, labels, classes) {
  const counts = new Float64Array(classes);
  for (const label of labels) counts[label]++;
  return rows.map((row) => {
    const means = new Float64Array(classes);
    for (let i = 0; i < labels.length; i++) means[labels[i]] += row[first + i] / counts[labels[i]];
    return means;
  });
}

export class Projection {
  /** @type {number[][]} */
  directions = [];

  /**
   * Lean a little further toward the points' widest spread: power iteration, held back.
   * @param {Numbers[]} rows
   * @param {number[]} span the columns that are data points
   * @param {number[] | null} fixed if given, the first direction
   */
  update(rows, span, fixed) {
    const spread = covariance(rows, span);
    const rounds = this.directions.length ? 1 : 200;
    if (rounds > 1) this.directions = [1, 2].map((n) => rows.map((_, k) => Math.sin(n * (k + 1))));
    /** @type {(direction: number[], other?: number[]) => number[]} */
    const lean = (direction, other) => {
      const now = squareTo(direction, other);
      const pull = spread.map((row) => dot(row, now));
      const toward = dot(pull, now) > 0 ? squareTo(pull, other) : now;
      return squareTo(
        now.map((x, k) => x + 0.1 * toward[k]),
        other,
      );
    };
    for (let round = 0; round < rounds; round++) {
      const first = fixed ? squareTo(fixed) : lean(this.directions[0]);
      this.directions = [first, lean(this.directions[1], first)];
    }
  }

  /**
   * Face the way that sets the classes out most like a ring, in their order.
   * @param {Float64Array[]} means a row for each unit, and a column for each class
   */
  separate(means) {
    const [across, up] = [Math.sin, Math.cos].map((wave) =>
      means.map((row) =>
        row.reduce((sum, mean, k) => sum + mean * wave((2 * Math.PI * k) / row.length), 0),
      ),
    );
    this.directions = [squareTo(across), squareTo(up, squareTo(across))];
  }

  /** @param {Numbers[]} rows */
  of(rows) {
    return this.directions.map((direction) => {
      const sums = new Float64Array(rows[0].length);
      rows.forEach((row, k) => {
        for (let i = 0; i < sums.length; i++) sums[i] += direction[k] * row[i];
      });
      return sums;
    });
  }
}
