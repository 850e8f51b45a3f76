/** One pane of a comparison. To a Field or a Readout it looks like the playback of a single run. */

import { Grid } from "./grid.js";

/**
 * A frame holds every pane's parameters, one after another.
 * @type {(panes: Setup[], index: number, parameters: Numbers) => Numbers}
 */
export function paneParameters(panes, index, parameters) {
  const start = panes.slice(0, index).reduce((sum, { network }) => sum + network.size, 0);
  return parameters.slice(start, start + panes[index].network.size);
}

export class PanePlayback {
  grids = new Grid();
  /** Nothing can be selected in a pane. */
  point = null;
  /** @type {{whole?: object | null, frame: {parameters: Numbers} | null}} */
  cached = { frame: null };

  /**
   * @param {import("./playback.js").Playback} whole
   * @param {number} index
   */
  constructor(whole, index) {
    this.whole = whole;
    this.index = index;
    this.subscribe = whole.subscribe;
    this.subscribers = whole.subscribers;
    this.pictures = whole.pictures;
  }

  get panes() {
    return this.whole.run.setup?.panes ?? [];
  }

  get options() {
    return this.whole.options;
  }

  get run() {
    const { frame, playing } = this.whole.run;
    const { panes, index } = this;
    const setup = panes.at(index);
    if (this.cached.whole !== frame) {
      const own = setup && frame && { parameters: paneParameters(panes, index, frame.parameters) };
      this.cached = { whole: frame, frame: own ?? null };
    }
    return { setup, frame: this.cached.frame, playing };
  }

  get grid() {
    return this.grids.of(this.run, this.whole.isMoving, this.panes.length);
  }

  shown() {
    return this.whole.shown();
  }

  changed() {
    this.whole.changed();
  }

  noteNewPicture() {
    this.whole.noteNewPicture();
  }

  select() {}

  /** @param {string} name */
  readout(name) {
    const setup = this.panes.at(this.index);
    return setup ? (this.whole.ofFrame(setup.prefix + name) ?? setup.readouts[name] ?? "") : "";
  }
}
