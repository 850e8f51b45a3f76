/**
 * A teacher's worksheets in this browser. Starting one never costs another. Each is stored as
 * `{version: 1, text, time}`, which tests/stored/browser-work.json pins.
 */

import { randomId } from "../../ui/js/storage.js";

export const DRAFT = "foldlab-draft:"; // and then its id
// And then the name under which its answers come: `{version: 1, draft, text}`. A draft whose questions
// change gets another name, and Mark still needs the text that the first students were given.
const AS_SET = "foldlab-set:";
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

  /** @type {(name: string) => string | undefined} */
  asSet(name) {
    return this.storage.read(AS_SET + name)?.text;
  }

  /** @type {(name: string, draft: string, text: string) => void} */
  keepAsSet(name, draft, text) {
    if (this.asSet(name) !== text) this.storage.write(AS_SET + name, { version: 1, draft, text });
  }

  /** Each text that a draft has been set as, by its name. @type {(id: string) => [string, string][]} */
  versionsSetOf(id) {
    return this.storage.keys(AS_SET).flatMap((key) => {
      const { draft, text } = this.storage.read(key) ?? {};
      return draft === id ? [[key.slice(AS_SET.length), text]] : [];
    });
  }

  /** Gives a function that brings it back, and gives its id. @param {string} id */
  remove(id) {
    const [draft, versions] = [this.storage.read(DRAFT + id), this.versionsSetOf(id)];
    for (const [name] of versions) this.storage.remove(AS_SET + name);
    this.storage.remove(DRAFT + id);
    return () => {
      for (const [name, text] of versions) this.keepAsSet(name, id, text);
      this.save(id, draft?.text ?? "");
      return id;
    };
  }
}
