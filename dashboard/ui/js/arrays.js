/** Arrays on their way to and from dashboard/messages.py, and small sums on them. */

/** @typedef {Float32Array | Float64Array} Numbers */

/** @param {string} text */
export function unpackBytes(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const out = new Uint8Array(binary.length);
  for (let i = 0; i < out.length; i++) out[i] = binary.charCodeAt(i);
  return out;
}

/** @param {string} text */
export const unpack = (text) => new Float32Array(unpackBytes(text).buffer);

/** @param {string} text */
export const unpackExact = (text) => new Float64Array(unpackBytes(text).buffer);

/** @param {ArrayLike<number>} numbers */
export function packExact(numbers) {
  const raw = new Uint8Array(Float64Array.from(numbers).buffer);
  const binary = Array.from(raw, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_");
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: number[], b: number[]) => number} */
export const dot = (a, b) => a.reduce((sum, value, k) => sum + value * (b[k] ?? 0), 0);

/** The whole numbers from `first` up to, but not including, `end`. */
export const range = (first = 0, end = 0) =>
  Array.from({ length: end - first }, (_, i) => first + i);
