/**
 * A teacher's worksheets in this browser. Starting one never costs another. Each is stored as
 * `{version: 1, text, time}`, which tests/stored/browser-work.json pins.
 */

import { randomId } from "../../ui/js/storage.js";

export const DRAFT = "foldlab-draft:"; // and then its id
const RELEASE_2 = "write-draft"; // the one text that release 2.0.0 kept

/** @param {{text: string, time: number}} draft */
export function draftLabel({ text, time }) {
  const title = /^title:[ "']*(.*?)[ "']*$/m.exec(text.slice(0, 500))?.[1] || "No title";
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `${title.replaceAll("''", "'")} (${when})`;
}

export class Drafts {
  /** @param {import("../../ui/js/storage.js").SafeStorage} storage */
  constructor(storage, now = Date.now) {
    this.storage = storage;
    this.now = now;
    const earlier = storage.read(RELEASE_2);
    if (typeof earlier !== "string") return;
    this.add(earlier);
    if (storage.isSaved(DRAFT)) storage.remove(RELEASE_2);
  }

  /** The latest first. @returns {{id: string, text: string, time: number}[]} */
  get all() {
    const found = this.storage.keys(DRAFT).flatMap((key) => {
      const { text, time } = this.storage.read(key) ?? {};
      return typeof text === "string" ? [{ id: key.slice(DRAFT.length), text, time }] : [];
    });
    return found.sort((a, b) => b.time - a.time);
  }

  /** @type {(id: string, text: string) => void} */
  save(id, text) {
    this.storage.write(DRAFT + id, { version: 1, text, time: this.now() });
  }

  /** The id of a draft with this text, which is new unless there is one already. @param {string} text */
  add(text) {
    const id = this.all.find((draft) => draft.text === text)?.id ?? randomId();
    this.save(id, text);
    return id;
  }

  /** @param {string} id */
  remove(id) {
    this.storage.remove(DRAFT + id);
  }
}
