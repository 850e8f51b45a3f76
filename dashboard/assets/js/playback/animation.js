/** Something that changes from frame to frame, and the components that show it. */

const LONGEST_FRAME = 0.1; // seconds: a hitch or a hidden tab never makes playback leap

export class Animation {
  /** @type {Set<() => void>} */
  listeners = new Set();
  scheduled = false;
  /** When the last frame was, if it was moving then. @type {number | null} */
  lastFrame = null;
  dirty = false;
  /** Counts the changes that the pictures must follow. Readouts follow every change. */
  pictureChanges = 0;
  /** @type {unknown[]} */
  lastShown = [];

  /** @param {() => void} listener */
  subscribe = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Move on by some seconds. Returns whether it is still moving. @param {number} _seconds */
  advance(_seconds) {
    return false;
  }

  /** All that the pictures depend on. @returns {unknown[]} */
  shown() {
    return [];
  }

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
    const moving = this.advance(Math.min((now - (this.lastFrame ?? now)) / 1000, LONGEST_FRAME));
    const { dirty } = this;
    [this.scheduled, this.dirty, this.lastFrame] = [false, false, moving ? now : null];
    const shown = this.shown();
    if (shown.some((part, i) => part !== this.lastShown[i])) this.pictureChanges++;
    this.lastShown = shown;
    if (dirty) for (const listener of this.listeners) listener();
    if (moving && this.listeners.size) this.schedule();
  }
}
