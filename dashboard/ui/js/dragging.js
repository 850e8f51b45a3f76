/**
 * What a drag on a picture does to the sliders. Points are in the picture's own units.
 *
 * Each kind takes the sliders' values and the point that was pressed, and gives the function from
 * a later point to new values.
 *
 * @typedef {(values: number[], from: number[]) => (to: number[]) => number[]} Kind
 */

const [NEAR_LINE, NEAR_MIDDLE] = [0.25, 0.4];
const DEGREES = 180 / Math.PI;

/** @type {(angle: number, point: number[]) => number} */
const along = (angle, [x, y]) => x * Math.cos(angle / DEGREES) + y * Math.sin(angle / DEGREES);

/** The angle in which a line faces, and its distance from (0, 0). Its ends turn it, and all else slides it. @type {Kind} */
function line([angle, shift], from) {
  const middle = [shift * Math.cos(angle / DEGREES), shift * Math.sin(angle / DEGREES)];
  const isAtEnd = Math.abs(along(angle + 90, from)) > NEAR_MIDDLE;
  if (!isAtEnd || Math.abs(along(angle, from) - shift) > NEAR_LINE) {
    return (to) => [angle, shift + along(angle, to) - along(angle, from)];
  }
  /** @param {number[]} point */
  const bearing = ([x, y]) => DEGREES * Math.atan2(y - middle[1], x - middle[0]);
  return (to) => {
    const turned = ((angle + bearing(to) - bearing(from) + 900) % 360) - 180;
    return [turned, along(turned, middle)];
  };
}

/** The angle and shift of a neuron's boundary. @type {(neuron: number[]) => number[]} */
export const lineOf = ([w1, w2, b]) => [DEGREES * Math.atan2(w2, w1), -b / Math.hypot(w1, w2)];

/** Two weights and a bias, moved by their boundary. The weights keep their size. @type {Kind} */
function neuron(values, from) {
  const size = Math.hypot(values[0], values[1]);
  if (!size) return () => values;
  const moved = line(lineOf(values), from);
  return (to) => {
    const [angle, shift] = moved(to);
    return [size * along(angle, [1, 0]), size * along(angle, [0, 1]), -size * shift];
  };
}

/** The slope of y = w x + b, and b too if it has a slider. Near x = 0 the line rises, and elsewhere it tilts. @type {Kind} */
function slope([w, b], [pressed]) {
  if (b !== undefined && Math.abs(pressed) < NEAR_MIDDLE) return ([x, y]) => [w, y - w * x];
  const side = Math.sign(pressed) || 1;
  return ([x, y]) => [(y - (b ?? 0)) / (side * Math.max(NEAR_MIDDLE, side * x)), b];
}

/** Two arrows from (0, 0), each as across and up. The nearer tip follows. @type {Kind} */
function arrows(values, [x, y]) {
  const [first, second] = [values.slice(0, 2), values.slice(2)];
  const [near, far] = [first, second].map(([across, up]) => Math.hypot(across - x, up - y));
  return (to) => (near <= far ? [...to, ...second] : [...first, ...to]);
}

/** @type {Record<string, Kind>} */
export const DRAGS = { point: () => (to) => to, line, neuron, slope, arrows };

/** The nearest value that a slider has. @type {(value: number, slider: {min: number, max: number, step: number}) => number} */
export const snapped = (value, { min, max, step }) =>
  Number(Math.min(max, Math.max(min, step * Math.round(value / step))).toFixed(6)) + 0;
