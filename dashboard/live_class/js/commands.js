/** A teacher's commands, in order, until the server has carried each out. */

import { tabStorage } from "../../ui/js/browser-storage.js";
import { Signal } from "../../ui/js/signal.js";
import { ownClasses } from "./own-classes.js";

const KEPT = "foldlab-commands"; // so that points typed while the server is away outlast a reload

/**
 * @typedef {{number: number, secret: string, command: Record<string, unknown>}} Queued
 * @typedef {{number: number, notice?: string, problem?: string}} Result
 */

/** @type {Map<number, (result: Result) => void>} */
const callers = new Map();

export const commands = {
  /** @type {Queued[]} */
  waiting: window === top ? (tabStorage.read(KEPT) ?? []) : [],
  count: 0,
  changed: new Signal(),

  /** @param {Queued[]} waiting */
  update(waiting) {
    this.waiting = waiting;
    if (waiting.length) tabStorage.write(KEPT, waiting);
    else tabStorage.remove(KEPT);
    this.changed.emit();
  },

  /** For this tab's class. @type {(command: Record<string, unknown>) => Promise<Result>} */
  send(command) {
    const number = Math.max(this.count, ...this.waiting.map((each) => each.number)) + 1;
    this.count = number;
    this.update([...this.waiting, { number, secret: ownClasses.chosen?.secret ?? "", command }]);
    return new Promise((resolve) => callers.set(number, resolve));
  },

  /** @param {Result[]} results */
  receive(results) {
    for (const result of results) {
      this.count = Math.max(this.count, result.number);
      callers.get(result.number)?.(result);
      callers.delete(result.number);
    }
    const done = new Set(results.map(({ number }) => number));
    if (done.size) this.update(this.waiting.filter(({ number }) => !done.has(number)));
  },
};
