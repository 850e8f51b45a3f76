/**
 * What a student's browser has to send to their class, and what it makes of each reply.
 * dashboard/classroom/polling.py is the other end.
 *
 * The record in the browser is never emptied by sending. An entry counts as saved once the server
 * has named it, and each page load begins by asking for all that the server has.
 */

import { withEntries } from "../../course/js/work-record.js";

const MOST_ANSWERS = 50; // in one request
const REMEMBERED = 50; // requests, for which a reply may still come
const [MOST_RESULTS, RESULTS_AT_ONCE] = [40, 2]; // that can wait, and in one request
const UNSENT_RESULTS = "foldlab-results:"; // and then the owner's id

/**
 * @typedef {import("../../course/js/work-record.js").Entry & {id?: string}} Entry
 * @typedef {{place: string, weights?: any, settings?: object, is_result: boolean}} Network
 * @typedef {{answers?: Entry[], place?: {name: string, step: number}, is_hand_raised?: boolean, networks?: Network[]}} Changes
 *
 * @typedef {object} News
 * @property {string} version
 * @property {string} class_name
 * @property {Record<string, string>} kinds of each activity, by its name
 * @property {{name: string, title: string, link: string, pace: string, step: number, paced: number} | null} now
 * @property {boolean} is_paused
 * @property {boolean} is_voting
 */

/** @param {Entry} entry */
const keyOf = ({ id, lesson, question }) => id ?? `${question} ${lesson}`;

let requests = 0; // counted across outboxes, so that no reply is taken for another student's

export class Outbox {
  /** @type {"connecting" | "waiting" | "member" | "unknown" | "down"} */
  status = "connecting";
  /** The number to tell the teacher, while waiting for their yes. */
  requestNumber = "";
  revision = 0;
  /** @type {News | null} */
  news = null;
  isHandRaised = false;
  /** The names of the activities whose marks have come back. @type {string[]} */
  returned = [];
  /** Seconds between two frames of a network that is playing. The server says, by the class's size. */
  networkGap = 0;
  /** Why something could not be saved. */
  problem = "";
  /** The time of each entry that the server has, or has refused. @type {Map<string, number>} */
  settled = new Map();
  /** What waits to be sent, of which only the latest matters. @type {Pick<Changes, "place" | "is_hand_raised"> & {moving?: Network}} */
  pending = {};
  /** @type {Map<number, Changes>} */
  sent = new Map();

  /**
   * @param {import("../../course/js/work-store.js").WorkStore} work
   * @param {string} secret
   */
  constructor(work, secret) {
    this.work = work;
    this.secret = secret;
    this.resultsKey = UNSENT_RESULTS + work.owner;
    /** Any of these may be the best, so all are sent, even after a reload. @type {Network[]} */
    this.results = work.browser.read(this.resultsKey) ?? [];
  }

  /** @returns {Entry[]} oldest first */
  get unsaved() {
    const { tries, drafts } = this.work.record;
    const isNew = (/** @type {Entry} */ entry) =>
      entry.time > (this.settled.get(keyOf(entry)) ?? -1);
    return [...tries, ...drafts].filter(isNew).sort((a, b) => a.time - b.time);
  }

  get isSaved() {
    return this.revision > 0 && !this.results.length && !this.unsaved.length;
  }

  /** @param {Network[]} results */
  keepResults(results) {
    this.results = results.slice(-MOST_RESULTS);
    if (results.length) this.work.browser.write(this.resultsKey, this.results);
    else this.work.browser.remove(this.resultsKey);
  }

  /** @param {Network} network */
  addResult(network) {
    this.pending.moving = undefined;
    this.keepResults([...this.results, network]);
  }

  /** @returns {Changes} */
  get changes() {
    if (!this.revision) return {};
    const { place, is_hand_raised, moving } = this.pending;
    const answers = this.unsaved.slice(0, MOST_ANSWERS);
    const networks = [...this.results.slice(0, RESULTS_AT_ONCE), ...(moving ? [moving] : [])];
    return {
      ...(answers.length ? { answers } : {}),
      ...(networks.length ? { networks } : {}),
      ...(place ? { place } : {}),
      ...(is_hand_raised === undefined ? {} : { is_hand_raised }),
    };
  }

  /** The next request. */
  poll() {
    const { changes, secret, revision } = this;
    this.sent.set(++requests, changes);
    this.sent.delete([...this.sent.keys()].at(-REMEMBERED - 1) ?? 0);
    const poll = { secret, number: requests, revision, news: this.news?.version ?? "" };
    return Object.keys(changes).length ? { ...poll, changes } : poll;
  }

  /** @type {(changes: Changes) => void} */
  settle({ answers = [], networks = [], place, is_hand_raised: isRaised }) {
    const { pending } = this;
    for (const entry of answers) this.settled.set(keyOf(entry), entry.time);
    const unsent = this.results.filter((result) => !networks.includes(result));
    if (unsent.length < this.results.length) this.keepResults(unsent);
    if (pending.moving && networks.includes(pending.moving)) pending.moving = undefined;
    if (place === pending.place) pending.place = undefined;
    if (isRaised === pending.is_hand_raised) pending.is_hand_raised = undefined;
  }

  /** @param {{student: string, name: string, revision: number, is_hand_raised: boolean, is_whole: boolean, entries: Entry[], returned: string[]}} own */
  takeWork({
    student,
    name,
    revision,
    is_hand_raised: isRaised,
    is_whole: isWhole,
    entries,
    returned,
  }) {
    if (isWhole) this.settled.clear();
    for (const entry of entries) this.settled.set(keyOf(entry), entry.time);
    Object.assign(this, { revision, returned, isHandRaised: isRaised });
    const className = this.news?.class_name;
    this.work.takeIn((record) => {
      const isKnown = record.name === name && record.membership?.student === student;
      const membership = { secret: this.secret, student, className };
      return withEntries(isKnown ? record : { ...record, name, membership }, entries);
    });
    if (isWhole) this.work.gather();
  }

  /** Whether it changed anything. @param {any} reply */
  receive({ number, status, request = "", problem = "", work, news, network_gap: gap }) {
    const changes = this.sent.get(number);
    if (!changes) return false;
    const isNew = status !== this.status || work || news || Object.keys(changes).length > 0;
    Object.assign(this, { status, requestNumber: request });
    if (status !== "member") return Boolean(isNew);
    this.problem ||= problem;
    this.news = news ?? this.news;
    this.networkGap = gap ?? this.networkGap;
    this.settle(changes);
    if (work) this.takeWork(work);
    return Boolean(isNew);
  }
}
