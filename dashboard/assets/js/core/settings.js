/** The page's settings, as the text that a link would give them. */

import { mirror } from "./address.js";

/**
 * @typedef {object} Spec one setting, as dashboard/settings declares it
 * @property {string} label
 * @property {string} default
 * @property {"model" | "live" | "view"} role
 * @property {number | null} inline
 * @property {string[]} stops
 * @property {Record<string, string>} [labels]
 * @property {number} low
 * @property {number} high
 * @property {number} most
 * @property {number} least
 * @property {boolean} [whole]
 * @property {string} [word]
 *
 * @typedef {Record<string, string>} Texts
 */

const OWN = ["own", "file", "columns", "positive"];

/** @param {[string, string][]} pairs */
export const encode = (pairs) =>
  pairs
    .map(([key, text]) => {
      // A mail client takes a final full stop or bracket for the sentence's, not the link's.
      const safe = encodeURIComponent(text.toWellFormed()).replace(/[!'()*]|\.$/g, escapeOne);
      return `${key}=${safe.replace(/%(2C|3A|3B)/g, decodeURIComponent)}`;
    })
    .join("&");

/** @param {string} character */
const escapeOne = (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/**
 * A link with these settings. Bulk goes in the fragment.
 * @type {(path: string, pairs: [string, string][], form: Record<string, Spec>) => string}
 */
export function address(path, pairs, form) {
  /** @param {[string, string]} pair */
  const isBulk = ([key, text]) => text.length > (form[key].inline ?? Infinity);
  const query = encode(pairs.filter((pair) => !isBulk(pair)));
  const fragment = encode(pairs.filter(isBulk));
  return `${path}${query && "?"}${query}${fragment && "#"}${fragment}`;
}

export class Settings {
  /** @type {((changed: string[]) => void)[]} */
  listeners = [];

  /**
   * @param {Record<string, Spec>} form
   * @param {Texts} values
   * @param {AbortSignal} signal
   */
  constructor(form, values, signal) {
    this.form = form;
    this.values = values;
    this.signal = signal;
    this.path = location.pathname;
  }

  /** @param {string} key */
  get(key) {
    return this.values[key] ?? "";
  }

  /** @param {string} key */
  number(key) {
    return Number(this.get(key));
  }

  /** @param {string} key */
  flag(key) {
    return this.get(key) === "1";
  }

  /** @param {string} key */
  list(key) {
    return this.get(key).split(",").filter(Boolean);
  }

  /** @param {Texts} patch */
  set(patch) {
    const changed = Object.keys(patch).filter(
      (key) => key in this.form && patch[key] !== this.get(key),
    );
    if (!changed.length) return;
    for (const key of changed) this.values[key] = patch[key];
    this.mirror();
    for (const listener of this.listeners) listener(changed);
  }

  /**
   * Record something that the page did by itself, such as the epoch reached. Nobody is told.
   * @param {string} key
   * @param {string} text
   * @param {boolean} restless whether it is about to change again
   */
  note(key, text, restless = false) {
    if (this.get(key) === text && !this.wasRestless) return;
    this.values[key] = text;
    /** @type {boolean} */
    this.wasRestless = restless;
    this.mirror(restless ? 1000 : undefined);
  }

  /** @param {number} [gap] */
  mirror(gap) {
    if (!this.signal.aborted && Object.keys(this.form).length) mirror(() => this.link(), gap);
  }

  /**
   * Own points stay here, ready to come back to, while other data is in use.
   * @param {Texts} patch
   */
  inUse(patch) {
    const values = { ...this.values, ...patch };
    return Object.entries(values).filter(([key]) => values.data === "own" || !OWN.includes(key));
  }

  /**
   * The whole link. Defaults are left out, and so are points that need their file.
   * @param {Texts} patch
   */
  link(patch = {}) {
    const given = this.inUse(patch).filter(
      ([key, text]) => text !== this.form[key].default && !(key === "own" && this.get("file")),
    );
    return address(location.origin + this.path, given, this.form);
  }

  /**
   * Every setting that decides the result, defaults included.
   * @param {Texts} patch
   * @param {string[]} also
   */
  deciding(patch = {}, also = []) {
    return this.inUse(patch).filter(
      ([key]) => this.form[key].role !== "view" || also.includes(key),
    );
  }

  /**
   * The same, as a query.
   * @param {string[]} also
   */
  request(...also) {
    return `?${encode(this.deciding({}, also))}`;
  }
}
