/**
 * Whose work this tab shows, and the only way to change it.
 *
 * A browser keeps one record for each student who has used it. A tab belongs to one of them, or to
 * nobody yet. A new tab that finds records shows none of them: it offers them, and waits for
 * `goOn` or `startAfresh`.
 */

import { Signal } from "../../ui/js/signal.js";
import { randomId } from "../../ui/js/storage.js";
import {
  emptyRecord,
  fromRelease2,
  readRecord,
  withDraft,
  withEntries,
  withTry,
} from "./work-record.js";

/** @typedef {import("./work-record.js").WorkRecord} WorkRecord */
/** @typedef {import("../../ui/js/storage.js").SafeStorage} SafeStorage */

const RECORD = "foldlab-work:"; // and then the owner's id
const OWNER = "foldlab-owner";
const VISITS = "foldlab-visits";
const RELEASE_2 = "work";
const RELEASE_2_OWNER = "release-2";
// A browser gives a closed tab its storage back when it is reopened, perhaps for the next student.
// So a tab stays with its owner only through a gap as short as a reload's.
export const LONGEST_GAP = 30_000; // milliseconds

export class WorkStore {
  /** Null while the records that were found are on offer. @type {string | null} */
  owner = null;
  /** Work that was taken up under a name keeps that name. */
  isNameFixed = false;
  record = emptyRecord();
  /** Whether the owner's record has been in storage, so that its absence means Clear. */
  wasStored = false;
  changed = new Signal();

  /**
   * @param {SafeStorage} browser shared by all tabs
   * @param {SafeStorage} tab
   */
  constructor(browser, tab, now = Date.now) {
    this.browser = browser;
    this.tab = tab;
    this.now = now;
    this.migrate();
    this.resume();
    browser.changed.subscribe(() => this.reread());
  }

  migrate() {
    const stored = this.browser.read(RELEASE_2);
    if (!stored || this.browser.read(RECORD + RELEASE_2_OWNER)) return;
    const record = fromRelease2(stored);
    const isEmpty = !record.tries.length && !record.name;
    if (isEmpty || this.browser.write(RECORD + RELEASE_2_OWNER, record)) {
      this.browser.remove(RELEASE_2);
    }
  }

  /** Every record in this browser, the latest first. */
  get found() {
    const records = this.browser.keys(RECORD).flatMap((key) => {
      const record = readRecord(this.browser.read(key));
      return record ? [{ owner: key.slice(RECORD.length), record }] : [];
    });
    return records.sort((a, b) => b.record.time - a.record.time);
  }

  /** The page is going. If it is soon back, it has the same owner. */
  suspend() {
    const { owner, isNameFixed, wasStored } = this;
    if (owner) this.tab.write(OWNER, { owner, isNameFixed, wasStored, time: this.now() });
  }

  resume() {
    const left = this.tab.read(OWNER);
    this.tab.remove(OWNER); // or a duplicate of this tab would have it too
    if (left && Math.abs(this.now() - left.time) < LONGEST_GAP) {
      this.belongTo(left.owner, left.isNameFixed, left.wasStored);
    } else this.belongTo(null);
  }

  /** @type {(owner: string | null, isNameFixed?: boolean, wasStored?: boolean) => void} */
  belongTo(owner, isNameFixed = false, wasStored = false) {
    Object.assign(this, { owner, isNameFixed, wasStored });
    this.reread();
  }

  reread() {
    const stored = this.owner ? readRecord(this.browser.read(RECORD + this.owner)) : null;
    const wasCleared = this.wasStored && !stored;
    if (wasCleared || (!this.owner && !this.found.length)) return this.startAfresh();
    this.record = stored ?? emptyRecord();
    this.wasStored = Boolean(stored);
    this.changed.emit();
  }

  /** Other students' records stay as they are. */
  startAfresh() {
    this.belongTo(randomId());
  }

  /** @param {string} owner */
  goOn(owner) {
    this.belongTo(owner, Boolean(this.browser.read(RECORD + owner)?.name), true);
  }

  /** Put this work away, and ask who is there. */
  putAway() {
    this.belongTo(null);
  }

  /** Delete the owner's name and answers, in every tab. */
  clear() {
    if (this.owner === RELEASE_2_OWNER) this.browser.remove(RELEASE_2);
    this.browser.remove(RECORD + this.owner);
  }

  /** @param {(record: WorkRecord, time: number) => WorkRecord} changed */
  change(changed) {
    if (this.owner)
      this.reread(); // another tab may have added to it
    else this.startAfresh();
    const time = Math.max(this.now(), this.record.time + 1); // another device's clock may be ahead
    this.browser.write(RECORD + this.owner, { ...changed(this.record, time), time });
  }

  /**
   * A change that the student did not make here. It is written only if it gives another record,
   * since a write from a tab in the background could undo what is being typed in front.
   * @param {(record: WorkRecord) => WorkRecord} changed
   */
  takeIn(changed) {
    const record = changed(this.record);
    if (record !== this.record) this.browser.write(RECORD + this.owner, record);
  }

  /** Go on as the student whose secret this is. @type {(secret: string, keepsWork?: boolean) => void} */
  join(secret, keepsWork = false) {
    const known = this.found.find(({ record }) => record.membership?.secret === secret);
    if (known) return this.goOn(known.owner);
    if (!keepsWork) this.startAfresh();
    this.change((record) => ({ ...record, membership: { secret } }));
  }

  /** Move the work of this student's other records here, so that Leave takes all of it. */
  gather() {
    const student = this.record.membership?.student;
    for (const { owner, record } of this.found) {
      if (!student || owner === this.owner || record.membership?.student !== student) continue;
      this.takeIn((own) => withEntries(own, [...record.tries, ...record.drafts]));
      this.browser.remove(RECORD + owner);
    }
  }

  /** @param {{lesson: string, question: number, answer: string, met?: boolean}} given */
  addTry(given) {
    this.change((record, time) => withTry(record, { ...given, id: randomId(), time }));
  }

  /** @param {{lesson: string, question: number, answer: string}} typed */
  setDraft(typed) {
    this.change((record, time) => withDraft(record, { ...typed, time }));
  }

  /** @param {string} name */
  setName(name) {
    if (!this.isNameFixed && !this.record.membership)
      this.change((record) => ({ ...record, name }));
  }

  /** The lessons that the owner has opened in this tab. Only looking leaves no record to offer. @returns {string[]} */
  get visits() {
    const kept = this.tab.read(VISITS);
    return kept && kept.owner === this.owner ? kept.lessons : [];
  }

  /** @param {string} lesson */
  visit(lesson) {
    if (!this.owner || this.visits.includes(lesson)) return;
    this.tab.write(VISITS, { owner: this.owner, lessons: [...this.visits, lesson] });
    this.changed.emit();
  }

  get isSaved() {
    return this.browser.isSaved(RECORD + this.owner);
  }
}
