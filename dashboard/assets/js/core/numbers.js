/** Numbers on their way in from the server, and out to the page. */

/** @param {string} text */
const bytes = (text) => {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const out = new Uint8Array(binary.length);
  for (let i = 0; i < out.length; i++) out[i] = binary.charCodeAt(i);
  return out.buffer;
};

/** @param {string} text */
export const unpack = (text) => new Float32Array(bytes(text));

/** @param {string} text */
export const unpackExact = (text) => new Float64Array(bytes(text));

/** @param {ArrayLike<number>} numbers */
export function packExact(numbers) {
  const raw = new Uint8Array(Float64Array.from(numbers).buffer);
  const binary = Array.from(raw, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_");
}

/**
 * Split a flat array into equal rows.
 * @param {Float32Array} flat
 * @param {number} count
 */
export function rows(flat, count) {
  const length = flat.length / count;
  return Array.from({ length: count }, (_, row) => flat.subarray(row * length, (row + 1) * length));
}

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {string} text */
export const minus = (text) => text.replace(/^-/, "−");

/**
 * A fixed number of places, or an exponent where that would show nothing or far too much.
 * @param {number} value
 */
export function decimal(value, places = 3) {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  const awkward = size >= 1e4 || (size > 0 && size < 10 ** -places);
  return minus(awkward ? value.toExponential(1) : value.toFixed(places));
}

/**
 * To six significant figures, without trailing zeros.
 * @param {number} value
 */
export const precise = (value) => `${Number(value.toPrecision(6))}`;

/**
 * Never rounded up to 100%.
 * @param {number} share
 */
export const percent = (share) =>
  Number.isFinite(share) ? `${Math.min(100 * share, share < 1 ? 99.9 : 100).toFixed(1)}%` : "–";

/** @param {number} digits */
export const subscript = (digits) => `${digits}`.replace(/\d/g, (d) => "₀₁₂₃₄₅₆₇₈₉"[Number(d)]);

/** @param {number} digits */
export const superscript = (digits) => `${digits}`.replace(/\d/g, (d) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(d)]);
