/** Something that changes from frame to frame, and the components that show it. */

import { frameLoad } from "./frame-load.js";

const LONGEST_FRAME = 0.1; // seconds: a hitch or a hidden tab never makes playback leap
/** At each level of frameLoad, the frames from one showing of the readouts and side pictures to the next. */
const GAPS = [2, 3, 3, 5];

/** Listeners that are told together, and whether they have yet to hear of a change. */
class Subscribers {
  /** @type {Set<() => void>} */
  listeners = new Set();
  isBehind = false;

  /** @param {() => void} listener */
  subscribe = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  tell() {
    if (!this.isBehind) return;
    this.isBehind = false;
    for (const listener of this.listeners) listener();
  }
}

/** @type {MessageChannel | undefined} */
let channel;

/** A message arrives once the browser has drawn the frame. @param {number} began */
function timeFrame(began) {
  channel ??= new MessageChannel();
  channel.port1.onmessage = ({ data }) => frameLoad.note(performance.now() - data);
  channel.port2.postMessage(began);
}

export class Animation {
  /** While it moves, the main pictures follow every frame. The other two take turns. */
  subscribers = { main: new Subscribers(), side: new Subscribers(), readouts: new Subscribers() };
  subscribe = this.subscribers.readouts.subscribe;
  frames = 0;
  scheduled = false;
  /** When the last frame was, if it was moving then. @type {number | null} */
  lastFrame = null;
  dirty = false;

  /** Move on by some seconds. Returns whether it is still moving. @param {number} _seconds */
  advance(_seconds) {
    return false;
  }

  /** All that the pictures depend on. Readouts follow every change. @returns {unknown[]} */
  shown() {
    return [];
  }

  /** Something is newly on show, and another change may be about to follow. */
  noteNewPicture() {}

  /** Tell the listeners, in time for the next frame. */
  changed() {
    this.dirty = true;
    this.schedule();
  }

  schedule() {
    if (!this.scheduled) requestAnimationFrame((now) => this.paint(now));
    this.scheduled = true;
  }

  /** @param {number} now */
  paint(now) {
    const [began, wasMoving] = [performance.now(), this.lastFrame !== null];
    const moving = this.advance(Math.min((now - (this.lastFrame ?? now)) / 1000, LONGEST_FRAME));
    const { dirty } = this;
    this.scheduled = false;
    this.dirty = false;
    this.lastFrame = moving ? now : null;
    const { main, side, readouts } = this.subscribers;
    const subscribers = [main, side, readouts];
    for (const group of subscribers) group.isBehind ||= dirty;
    const [gap, isSteady] = [GAPS[frameLoad.level], moving && wasMoving];
    if (isSteady && dirty) timeFrame(began);
    this.frames++;
    if (!isSteady || this.frames % gap === 0) readouts.tell();
    if (!isSteady || this.frames % gap === 1) side.tell();
    main.tell();
    if (moving && subscribers.some(({ listeners }) => listeners.size)) this.schedule();
  }
}
