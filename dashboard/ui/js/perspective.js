/** Where the shapes of angled_view.py fall on the screen, and which covers which. */

/** @typedef {{kind: string, points: number[][], classes: string, svg?: string, opacity?: number}} Shape */

const EYE_DISTANCE = 6; // in half-widths of the sheet
const KINDS = ["face", "lines", "mark"];

/** Across, down, and toward the eye. @type {(point: number[], angles: number[]) => number[]} */
function project([x, y, z], [turn, tilt]) {
  const across = x * Math.cos(turn) + y * Math.sin(turn);
  const ahead = y * Math.cos(turn) - x * Math.sin(turn);
  const up = ahead * Math.sin(tilt) + z * Math.cos(tilt);
  const near = z * Math.sin(tilt) - ahead * Math.cos(tilt);
  const scale = EYE_DISTANCE / (EYE_DISTANCE - near);
  return [scale * across, -scale * up, near];
}

/** @type {(points: number[][], axis: number) => number} */
const mean = (points, axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;

/**
 * First comes all that is beyond the sheet, then the sheet, then all on the eye's side of it.
 * In each, faces go under lines, and lines under marks. Among those, the farthest comes first.
 * @type {(shapes: Shape[], angles: number[], halfWidth: number, middle?: number) => {index: number, pixels: number[][]}[]}
 */
export function inPaintingOrder(shapes, angles, halfWidth, middle = 0) {
  const eyeSide = middle + EYE_DISTANCE * Math.sin(angles[1]) < 0 ? -1 : 1;
  const placed = shapes.map(({ kind, points, classes }, index) => {
    const seen = points.map(([x, y, z]) => project([x, y, z - middle], angles));
    return {
      index,
      pixels: seen.map(([x, y]) =>
        [x, y].map((length) => Math.round(10 * halfWidth * length) / 10),
      ),
      layer: classes === "on-top" ? 2 : eyeSide * Math.sign(mean(points, 2)),
      rank: KINDS.indexOf(kind),
      near: mean(seen, 2),
    };
  });
  return placed.sort((a, b) => a.layer - b.layer || a.rank - b.rank || a.near - b.near);
}
