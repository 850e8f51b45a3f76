/**
 * One run as the browser sees it: the frame on show, the frames to come, and what to ask for next.
 *
 * Reels run ahead of the picture. Whatever changes the future (a new rate, an edit, a scrub) throws
 * away the frames to come and sets a goal: an epoch to reach again from the last checkpoint.
 */

import { unpack, unpackExact } from "../core/numbers.js";
import { unpackPoints } from "../paint/markers.js";
import { Tape } from "./tape.js";

/**
 * @typedef {import("./tape.js").Frame} Frame
 * @typedef {import("./tape.js").Resume} Resume
 * @typedef {import("./tape.js").Check} Check
 *
 * @typedef {object} Reel as dashboard/runs/reels.py makes it
 * @property {any} scene
 * @property {number[]} epochs
 * @property {string} parameters
 * @property {string} scores
 * @property {Check[]} checks
 * @property {Resume | null} arrival
 * @property {Resume} resume
 */

// Reels start short and lengthen, so that a class pressing Play together asks for little at once.
// Their lengths depend on nothing else, so that a class on one link asks for the same ones.
const [SHORTEST_REEL, LONGEST_REEL] = [1, 3]; // seconds
const GROWTH = 0.25; // seconds, from one reel to the next
const LEAD = 0.6; // seconds of frames to have in hand, besides those that latency needs
const FRAME_RATE = 60;

/**
 * @param {Reel} reel
 * @returns {Frame[]}
 */
function framesOf({ epochs, parameters, scores, checks }) {
  const [weights, numbers] = [unpack(parameters), unpackExact(scores)];
  const [size, count] = [weights.length / epochs.length, numbers.length / epochs.length];
  return epochs.map((epoch, i) => ({
    epoch,
    parameters: weights.slice(i * size, (i + 1) * size),
    scores: numbers.slice(i * count, (i + 1) * count),
    check: checks.find((check) => check.epoch === epoch) ?? null,
  }));
}

export class Run {
  /** @type {import("../paint/field.js").Scene | null} */
  scene = null;
  /** @type {Frame | null} */
  frame = null;
  /** The latest check to have been on show. @type {Check | null} */
  check = null;
  /** @type {Frame[]} */
  queue = [];
  /** The state at the end of the queue. @type {Resume | null} */
  cursor = null;
  /** @type {number | null} */
  goal = null;
  /** Whether the scene and frame on show belong to settings that have since changed. */
  outdated = true;
  /** Counts the changes of future, so that a reply from before one is known to be stale. */
  revision = 0;
  /** Those that have come since then. */
  reels = 0;
  playing = false;
  playhead = 0;
  /** An epoch at which to pause, once. */
  pauseAt = Infinity;
  tape = new Tape();
  /** The previous run's. @type {import("./tape.js").Losses[]} */
  ghost = [];

  /** @param {{number: (key: string) => number, request: () => string}} settings */
  constructor(settings) {
    this.settings = settings;
    this.goal = settings.number("epoch");
  }

  get epoch() {
    return this.outdated ? 0 : (this.frame?.epoch ?? 0);
  }

  get diverged() {
    return !this.outdated && this.frame?.check?.status === "diverged";
  }

  get finished() {
    return this.diverged || (!this.outdated && this.epoch >= this.settings.number("stop"));
  }

  /** The last epoch that playing will reach. */
  get end() {
    return Math.min(this.settings.number("stop"), this.pauseAt);
  }

  /** The epoch for a link to name. A run shows that it has diverged only on trying the next. */
  get linked() {
    return this.goal ?? this.epoch + Number(this.diverged);
  }

  /** Whether it is on its way to an epoch other than the one on show. */
  get seeking() {
    return this.goal !== null && this.goal !== this.epoch;
  }

  /** The exact state of the frame on show, once the server has sent it. */
  get exact() {
    const resume = this.tape.checkpointBy(this.epoch);
    return this.goal === null && resume?.epoch === this.epoch ? resume : null;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.frame = frame;
    this.check = frame.check ?? this.check;
    this.tape.record(frame);
  }

  /** @param {number} epoch */
  aim(epoch) {
    this.revision++;
    [this.goal, this.queue, this.cursor, this.reels] = [epoch, [], null, 0];
  }

  /** Begin another experiment. The old picture stays until the new one comes. */
  restart(epoch = 0) {
    if (this.tape.furthest > 0) this.ghost = this.tape.losses;
    this.tape = new Tape();
    this.outdated = true;
    this.pauseAt = Infinity;
    this.aim(epoch);
  }

  /** Something was changed at the epoch on show, so what came after it no longer holds. */
  branch() {
    if (this.tape.furthest > this.epoch) this.ghost = this.tape.losses;
    this.tape.cut(this.epoch);
    this.aim(this.epoch);
  }

  /** @param {number} epoch */
  seek(epoch) {
    const ahead = this.queue.findIndex((frame) => frame.epoch === epoch);
    if (ahead >= 0) {
      for (const frame of this.queue.splice(0, ahead + 1)) this.show(frame);
      this.playhead = epoch;
      return;
    }
    const known = this.tape.frameBy(epoch);
    if (known && (epoch < this.epoch || known.epoch > this.epoch)) this.show(known);
    this.aim(epoch);
  }

  /**
   * Move the playhead on. It slows down, rather than stopping dead, when the frames run short.
   * @param {number} seconds
   * @param {number} latency seconds that more frames would take to come
   */
  advance(seconds, latency) {
    const last = this.queue.at(-1);
    if (this.playing && last) {
      const speed = this.settings.number("speed");
      const ending = last.epoch >= this.end || this.cursor?.diverged?.[0];
      const affordable = ending ? speed : (last.epoch + 1 - this.playhead) / (0.05 + 1.5 * latency);
      this.playhead = Math.min(this.playhead + seconds * Math.min(speed, affordable), last.epoch);
      const due = this.queue.findLastIndex(({ epoch }) => epoch <= this.playhead + 0.5);
      for (const frame of this.queue.splice(0, due + 1)) this.show(frame);
    }
    if (this.goal === null && (this.finished || this.epoch >= this.pauseAt)) {
      [this.playing, this.pauseAt] = [false, Infinity];
    }
  }

  /**
   * @param {number} latency
   * @returns {import("../core/gate.js").Wish | null}
   */
  want(latency) {
    const { goal, cursor, revision, epoch } = this;
    const [speed, stop] = [this.settings.number("speed"), this.end];
    const length = Math.min(SHORTEST_REEL + GROWTH * this.reels, LONGEST_REEL);
    /** @type {(from: number) => number} */
    const reelEnd = (from) => Math.min(from + Math.ceil(length * speed), stop);
    /** @type {(request: object, take: (reel: Reel) => void) => import("../core/gate.js").Wish} */
    const wish = (request, take) => ({
      body: { link: this.settings.request(), stride: Math.ceil(speed / FRAME_RATE), ...request },
      take: (reel) => revision === this.revision && take(reel),
    });

    if (goal !== null) {
      const until = this.playing ? Math.max(goal, reelEnd(goal)) : goal;
      const request = { resume: this.tape.checkpointBy(goal), first: goal, until };
      return wish({ ...request, describe: this.outdated }, (reel) => this.arrive(reel));
    }
    if (!this.playing && !this.diverged && !(this.exact && this.frame?.check)) {
      const request = { resume: this.tape.checkpointBy(epoch), first: epoch, until: epoch };
      return wish(request, (reel) => this.settle(reel));
    }
    const more = cursor && cursor.epoch < stop && !cursor.diverged?.[0];
    const enough = this.playing ? speed * (LEAD + 2 * latency) : Math.min(speed, 1);
    if (!more || cursor.epoch - epoch >= enough) return null;
    return wish({ resume: cursor, until: reelEnd(cursor.epoch) }, (reel) => this.extend(reel));
  }

  /** A reel on the way to the goal. @param {Reel} reel */
  arrive(reel) {
    const goal = this.goal ?? 0;
    const frames = framesOf(reel);
    const reached = reel.arrival !== null || Boolean(reel.resume.diverged?.[0]);
    const behind = frames.filter(({ epoch }) => epoch <= goal);
    const latest = behind.at(-1);
    for (const frame of behind) this.tape.record(frame);
    if (latest && (reached || latest.epoch >= this.epoch)) this.show(latest);
    if (latest && reel.scene) {
      const { train, test } = reel.scene;
      this.scene = { ...reel.scene, train: unpackPoints(train), test: unpackPoints(test) };
      this.outdated = false;
    }
    this.keep(reel);
    if (!reached) return;
    [this.goal, this.queue, this.cursor] = [null, frames.slice(behind.length), reel.resume];
    this.playhead = this.epoch;
  }

  /** A result link's own frame, on show while the run is replayed up to it. @param {Reel} reel */
  preview(reel) {
    [this.frame] = framesOf(reel);
    this.check = this.frame.check;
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
    this.cursor = reel.resume;
    this.reels++;
    this.keep(reel);
  }

  /** @param {Reel} reel */
  keep({ arrival, resume }) {
    this.tape.keep(arrival);
    this.tape.keep(resume);
  }
}
