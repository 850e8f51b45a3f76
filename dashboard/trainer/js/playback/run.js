/**
 * One run as the browser sees it: the frame on show, the frames to come, and what to ask for next.
 *
 * Reels run ahead of the picture. Whatever changes the future (a new rate, an edit, a scrub) throws
 * away the frames to come and sets a goal: an epoch to reach again from the last checkpoint.
 */

import { History } from "./history.js";
import { framesOf, unpackSetup } from "./messages.js";
import { reelLength } from "./reel-length.js";

/**
 * @typedef {import("./history.js").Frame} Frame
 * @typedef {import("./history.js").Checkpoint} Checkpoint
 * @typedef {import("./messages.js").Reel} Reel
 * @typedef {import("./messages.js").RunUpdate} RunUpdate
 */

// The lead does not grow with latency. If it did, a busy server would be asked for still more.
const LEAD = 3; // seconds of frames in hand, below which more are wanted
const URGENT_LEAD = 2; // and below which they cannot wait for a tick

export class Run {
  /** @type {RunUpdate | null} */
  update = null;
  /** @type {Setup | null} */
  setup = null;
  /** @type {Frame | null} */
  frame = null;
  /** The latest check to have been on show. @type {import("./history.js").Check | null} */
  check = null;
  /** @type {Frame[]} */
  queue = [];
  /** The state at the end of the queue. @type {Checkpoint | null} */
  cursor = null;
  /** @type {number | null} */
  goal = null;
  /** Counts the changes of future, so that a reply from before one is known to be stale. */
  future = 0;
  /** Those that have come since then. */
  reels = 0;
  /** The epochs in the last of them. The server cuts a costly run's reels short. */
  lastLength = 0;
  playing = false;
  playhead = 0;
  /** A lesson's experiment plays to an epoch, at its own speed. @type {RunUpdate["play_to"]} */
  playTo = null;
  limits = { speed: 60, stop: Infinity };
  /** Seconds that a reel has lately taken to come. */
  latency = 0.1;
  /** Seconds for which the next one has been wanted. */
  waiting = 0;
  /** The share of its speed that the frames in hand allow. */
  pace = 1;
  history = new History();
  /** The previous run's. @type {import("./history.js").Scores[]} */
  previous = [];
  /** The run as it was before the change that Undo takes back. @type {{link?: string, history: History} | null} */
  beforeLoss = null;

  get epoch() {
    return this.frame?.epoch ?? 0;
  }

  get diverged() {
    return this.frame?.check?.status === "diverged";
  }

  get finished() {
    return this.diverged || this.epoch >= this.limits.stop;
  }

  get speed() {
    return this.playTo?.speed ?? this.limits.speed;
  }

  /** The last epoch that playing will reach. */
  get end() {
    return Math.min(this.limits.stop, this.playTo?.epoch ?? Infinity);
  }

  /** The epochs from the frame on show to the end of the queue. */
  get inHand() {
    return (this.cursor?.epoch ?? this.epoch) - this.epoch;
  }

  /**
   * Seconds for which the frames in hand must be made to last: twice the likely wait for more.
   * The root slows playback soon after a reel is late, and yet keeps it moving through a long wait.
   */
  get lasting() {
    const overdue = Math.max(0, this.waiting - this.latency);
    return 0.05 + 2 * Math.max(this.latency, Math.sqrt(overdue));
  }

  /** Whether the next request cannot wait for a tick of the Interval. */
  get isUrgent() {
    return !this.playing || this.inHand < this.speed * URGENT_LEAD;
  }

  get wantsMore() {
    const { cursor, end } = this;
    if (!cursor || cursor.diverged?.[0]) return false;
    return cursor.epoch < end && this.inHand < (this.playing ? this.speed * LEAD : 1);
  }

  /** The epoch for a link to name. A run shows that it has diverged only on trying the next. */
  get linked() {
    return this.goal ?? this.epoch + Number(this.diverged);
  }

  /** The exact state of the frame on show, once the server has sent it. */
  get exact() {
    if (this.goal !== null) return null;
    const found = this.diverged ? this.cursor : this.history.checkpointBy(this.epoch);
    return found?.epoch === this.epoch ? found : null;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.check = frame.check ?? this.check;
    this.history.record(frame);
  }

  /** @param {number} epoch */
  aim(epoch) {
    this.future++;
    this.goal = Math.min(epoch, this.limits.stop);
    this.queue = [];
    this.cursor = null;
    this.reels = 0;
    this.waiting = 0;
    this.pace = 1;
  }

  /** @param {RunUpdate} update */
  load(update) {
    const { setup, keep_until: keepUntil, seek, play_to: playTo, reel } = update;
    const goal = seek ?? (keepUntil === null ? (this.goal ?? this.epoch) : this.epoch);
    const losesFrames = this.history.furthest > (setup ? 0 : (keepUntil ?? Infinity));
    if (losesFrames) this.previous = update.is_new_step ? [] : this.history.scores;
    const restored =
      update.undoes && this.beforeLoss?.link === update.link && this.beforeLoss.history;
    if (update.offers_undo) {
      const history = Object.assign(new History(), structuredClone(this.history));
      this.beforeLoss = { link: this.update?.link, history };
    }
    if (setup) {
      this.setup = unpackSetup(setup, this.setup);
      this.history = new History();
      this.frame = null;
      this.playTo = playTo;
    } else if (keepUntil !== null) this.history.cut(keepUntil);
    if (restored) this.history = restored;
    this.update = update;
    this.playing = playTo !== null || (this.playing && !update.pause);
    // A later stop may be on its way with the options, and must not cut the new epoch short.
    this.limits = { ...this.limits, stop: Math.max(this.limits.stop, seek ?? 0) };
    const isSameRun = !setup && keepUntil === null && !restored;
    if (!(isSameRun && goal === this.epoch && this.exact && !this.playing)) this.aim(goal);
    if (reel) this.arrive(reel);
    // A result link's own frame is on show while the run is replayed up to it.
    if (update.preview && this.goal !== null) [this.frame] = framesOf(update.preview);
    this.check = this.frame?.check ?? this.check;
  }

  /** @param {{speed: number, stop: number}} limits */
  limit(limits) {
    if (limits.speed === this.limits.speed && limits.stop === this.limits.stop) return;
    this.limits = limits;
    this.playTo &&= { ...this.playTo, speed: limits.speed };
    if (!this.update) return;
    const { exact, epoch } = this;
    this.aim(this.goal ?? epoch);
    const isThere = exact && this.goal === epoch && !this.playing;
    if (isThere) Object.assign(this, { goal: null, cursor: exact, playhead: epoch });
  }

  play() {
    if (this.finished) this.seek(0);
    this.playing = true;
  }

  pause() {
    this.playing = false;
    if (this.goal !== null && this.goal !== this.epoch) this.aim(this.epoch);
  }

  /** @param {number} wanted */
  seek(wanted) {
    const epoch = Math.min(wanted, this.limits.stop);
    this.playing = false;
    this.playTo = null;
    const ahead = this.queue.findIndex((frame) => frame.epoch === epoch);
    if (ahead >= 0) {
      for (const frame of this.queue.splice(0, ahead + 1)) this.show(frame);
      this.playhead = epoch;
      return;
    }
    const known = this.history.frameBy(epoch);
    if (known && (epoch < this.epoch || known.epoch > this.epoch)) this.show(known);
    this.aim(epoch);
  }

  /** Move the playhead on. It slows, and does not stop dead, when frames run short. @param {number} seconds */
  advance(seconds) {
    const last = this.queue.at(-1);
    if (this.playing && last) {
      const ending = last.epoch >= this.end || this.cursor?.diverged?.[0];
      if (this.wantsMore) this.waiting += seconds;
      const affordable = (last.epoch + 1 - this.playhead) / this.lasting;
      this.pace = ending ? 1 : Math.min(1, affordable / this.speed);
      this.playhead = Math.min(this.playhead + seconds * this.pace * this.speed, last.epoch);
      const due = this.queue.findLastIndex(({ epoch }) => epoch <= this.playhead + 0.5);
      for (const frame of this.queue.splice(0, due + 1)) this.show(frame);
    }
    if (this.goal === null && (this.diverged || this.epoch >= this.end)) {
      this.playing = false;
      this.playTo = null;
    }
  }

  /** The ReelRequest of dashboard/playback/reels.py that should go next, if any. */
  wanted() {
    const { goal, cursor, epoch, speed, end } = this;
    const length = reelLength(this.reels, this.lastLength, speed);
    /** @param {number} from */
    const reelEnd = (from) => Math.max(from, Math.min(from + length, end));
    /** @type {(purpose: string, resume: Checkpoint | null, first: number | null, until: number) => object} */
    const request = (purpose, resume, first, until) => ({
      tag: { purpose, future: this.future, steps: resume?.steps ?? 0 },
      request: {
        link: this.update?.link,
        stride: Math.ceil(speed / (this.setup?.frame_rate ?? 1)),
        resume,
        first,
        until,
      },
    });

    if (!this.update) return null;
    if (goal !== null) {
      const until = this.playing ? reelEnd(goal) : goal;
      return request("arrive", this.history.checkpointBy(goal), goal, until);
    }
    if (!this.playing && !this.diverged && !(this.exact && this.frame?.check)) {
      return request("settle", this.history.checkpointBy(epoch), epoch, epoch);
    }
    if (!cursor || !this.wantsMore) return null;
    return request("extend", cursor, null, reelEnd(cursor.epoch));
  }

  /** A rise counts at once, or the frames in hand would run out first. @param {number} seconds */
  noteLatency(seconds) {
    const latest = Math.min(seconds, 5);
    this.latency = Math.max(latest, (this.latency + latest) / 2);
  }

  /** @param {{tag: {purpose: string, future: number, steps: number}, reel: Reel}} reply */
  receive({ tag, reel }) {
    if (tag.future !== this.future) return;
    if (tag.purpose === "arrive" && this.goal !== null) this.arrive(reel);
    if (tag.purpose === "settle") this.settle(reel);
    if (tag.purpose === "extend" && tag.steps === this.cursor?.steps) this.extend(reel);
  }

  /** A reel on the way to the goal. @param {Reel} reel */
  arrive(reel) {
    const [goal, frames] = [this.goal ?? 0, framesOf(reel)];
    const diverged = reel.resume.diverged?.[0] && reel.resume.epoch < goal;
    const reached = reel.arrival?.epoch === goal || diverged;
    const behind = frames.filter(({ epoch }) => epoch <= goal);
    const latest = behind.at(-1);
    for (const frame of behind) this.history.record(frame);
    if (latest && (reached || latest.epoch >= this.epoch)) this.show(latest);
    this.keep(reel);
    if (!reached) return;
    this.goal = null;
    this.queue = frames.slice(behind.length);
    this.cursor = reel.resume;
    this.playhead = this.epoch;
  }

  /** The exact state and check of a paused frame. @param {Reel} reel */
  settle(reel) {
    const frame = framesOf(reel).at(-1);
    if (frame?.epoch === this.epoch) this.show(frame);
    this.keep(reel);
  }

  /** More frames to come. @param {Reel} reel */
  extend(reel) {
    this.queue.push(...framesOf(reel));
    this.lastLength = reel.resume.epoch - (this.cursor?.epoch ?? 0);
    this.cursor = reel.resume;
    this.reels++;
    this.waiting = 0;
    this.keep(reel);
  }

  /** @param {Reel} reel */
  keep({ arrival, resume }) {
    this.history.keep(arrival);
    this.history.keep(resume);
  }
}
