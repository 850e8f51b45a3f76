/** Numbers as people type them. */

import { notify } from "./notices.js";
import { clamp } from "./numbers.js";

/**
 * The link text for what was typed, or null if it is no number. Any correction gets a notice.
 * @param {string} typed
 * @param {{label: string, low: number, high: number, whole?: boolean, word?: string}} spec
 */
export function readTyped(typed, { label, low, high, whole, word }) {
  const text = typed.trim().toLowerCase().replace("−", "-");
  if (text === word) return text;
  const grouped = /^[+-]?[1-9]\d{0,2}(,\d{3})+$/.test(text);
  if (grouped && !whole) {
    notify(`${label}: “${typed}” could mean two things. Use a point for decimals, and no commas.`);
    return null;
  }
  const plain = grouped ? text.replaceAll(",", "") : text.replace(",", ".");
  const number = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) : NaN;
  const nearest = clamp(whole ? Math.round(number) : number, low, high);
  if (nearest !== number) {
    const allowed = `a ${whole ? "whole " : ""}number from ${low} to ${high}`;
    const outcome = Number.isNaN(number) ? "Nothing was changed." : `Using ${nearest}.`;
    notify(`${label}: “${typed.slice(0, 40)}” is not ${allowed}. ${outcome}`);
  }
  return Number.isNaN(number) ? null : `${nearest}`;
}
