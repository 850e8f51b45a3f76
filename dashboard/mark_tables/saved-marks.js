/**
 * The points and comments that a teacher has typed, kept beyond their tab. Each student's are stored as
 * `{version: 1, time, points, comments}`, under a digest of their name and link. So they show only to
 * someone who has that student's work. tests/stored/browser-marks.json pins this.
 */

const PREFIX = "foldlab-marks:";
const KEPT_FOR = 60 * 24 * 60 * 60 * 1000; // milliseconds

/**
 * @typedef {"points" | "comments"} Kind
 * @typedef {Record<string, string>} Typed by a grade's key, or for a written answer "KEY:QUESTION"
 */

export class SavedMarks {
  /** What this page had when it last saved. @type {Record<Kind, Typed>} */
  last = { points: {}, comments: {} };

  /** @param {import("../ui/js/storage.js").SafeStorage} storage */
  constructor(storage, now = Date.now) {
    this.storage = storage;
    this.now = now;
  }

  /** Only what has changed is written, since another tab may be marking too. @type {(kind: Kind, typed: Typed) => void} */
  save(kind, typed) {
    const before = this.last[kind];
    this.last[kind] = typed;
    for (const key of Object.keys({ ...before, ...typed })) {
      if (typed[key] === before[key]) continue;
      const name = PREFIX + key.split(":")[0];
      const record = { version: 1, points: {}, comments: {}, ...this.storage.read(name) };
      if (key in typed) record[kind][key] = typed[key];
      else delete record[kind][key];
      const isEmpty = !Object.keys({ ...record.points, ...record.comments }).length;
      if (isEmpty) this.storage.remove(name);
      else this.storage.write(name, { ...record, time: this.now() });
    }
  }

  /** @type {(kind: Kind, grades: string[]) => Typed} */
  of(kind, grades) {
    return Object.assign({}, ...grades.map((key) => this.storage.read(PREFIX + key)?.[kind]));
  }

  forgetOld() {
    for (const name of this.storage.keys(PREFIX)) {
      if (this.now() - this.storage.read(name)?.time > KEPT_FOR) this.storage.remove(name);
    }
  }
}
