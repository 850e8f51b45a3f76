/**
 * The browser's storage, as JSON. It may be full, or denied to a page inside another site. A value
 * that it refuses is then kept in memory, and `isSaved` says that a reload would lose it.
 */

import { Signal } from "./signal.js";

export class SafeStorage {
  /** The values that could not be written. @type {Map<string, unknown>} */
  unsaved = new Map();
  changed = new Signal();

  /** @param {() => Storage} open it throws if storage is denied */
  constructor(open) {
    this.open = open;
  }

  /** @type {<T>(use: (storage: Storage) => T, otherwise: T) => T} */
  attempt(use, otherwise) {
    try {
      return use(this.open());
    } catch {
      return otherwise;
    }
  }

  /** Null if there is nothing, or nothing readable. @type {(key: string) => any} */
  read(key) {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    return this.attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"), null);
  }

  /** Whether it was saved. @type {(key: string, value: unknown) => boolean} */
  write(key, value) {
    this.unsaved.set(key, value);
    this.attempt((storage) => {
      storage.setItem(key, JSON.stringify(value));
      this.unsaved.delete(key);
    }, undefined);
    this.changed.emit();
    return !this.unsaved.has(key);
  }

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    this.attempt((storage) => storage.removeItem(key), undefined);
    this.changed.emit();
  }

  /** @param {string} prefix */
  keys(prefix) {
    const stored = this.attempt((storage) => Object.keys(storage), []);
    const all = new Set([...stored, ...this.unsaved.keys()]);
    return [...all].filter((key) => key.startsWith(prefix));
  }

  /** Whether everything under this prefix would outlast a reload. @param {string} prefix */
  isSaved(prefix) {
    return ![...this.unsaved.keys()].some((key) => key.startsWith(prefix));
  }

  /** Another tab has changed a key, or with null all of them. @param {{key: string | null, newValue: string | null}} event */
  changedElsewhere({ key, newValue }) {
    if (key !== null && newValue === null) this.unsaved.delete(key);
    this.changed.emit();
  }
}

/** 64 random bits. `crypto.randomUUID` needs HTTPS, which a classroom's laptop does not have. */
export function randomId() {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return [...numbers].map((number) => number.toString(36)).join("");
}
