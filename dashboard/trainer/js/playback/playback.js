/** A run on the move, and all that the trainer's components read from it. */

import { packExact } from "../../../ui/js/arrays.js";
import { UnitImages } from "../paint/unit-images.js";
import { Animation } from "./animation.js";
import { Grid } from "./grid.js";
import { paneParameters } from "./pane.js";
import { Run } from "./run.js";

const STILL_AFTER = 200; // milliseconds
const SHORT_WAIT = 400; // milliseconds without a frame that are not worth a word

/** @type {Record<string, string>} */
const STATES = {
  running: "Running",
  paused: "Paused",
  waiting: "Waiting for the server",
  reconnecting: "Reconnecting",
  finished: "Finished",
  dead: "Dead",
  diverged: "Diverged",
};

export class Playback extends Animation {
  run = new Run();
  /** The view settings. @type {Record<string, string>} */
  options = {};
  selection = "";
  /** The main pictures, and whether each is on the screen. @type {Map<HTMLElement, boolean>} */
  pictures = new Map();
  serverSilent = false;
  /** When it last had the frames that it needed. */
  hadFramesAt = 0;
  /** Tells Dash at once of what the user did. The Player component sets it. */
  publish = () => {};
  /** Whether a lesson's next step is about to take the run's place. It sets this too. */
  isLeaving = () => false;
  grids = new Grid();
  /** Set while a paused picture is so new that another may follow, as when a slider is dragged. */
  newPictureTimer = 0;
  /** @type {UnitImages | undefined} */
  unitImages;

  /** Do something to the run, and show it. @param {(run: Run) => unknown} change */
  act(change) {
    const { frame } = this.run;
    if (!this.needsFrames) this.hadFramesAt = performance.now();
    change(this.run);
    this.run.advance(0);
    if (this.run.frame !== frame) this.noteNewPicture();
    this.publish();
    this.changed();
  }

  noteNewPicture() {
    clearTimeout(this.newPictureTimer);
    this.newPictureTimer = setTimeout(() => {
      this.newPictureTimer = 0;
      this.changed();
    }, STILL_AFTER);
  }

  /** Until it is still, a picture is coarser, so that it comes sooner. */
  get isMoving() {
    return this.run.playing || this.newPictureTimer !== 0;
  }

  /** @param {string} name */
  select(name) {
    this.act(() => (this.selection = name));
  }

  /** Early stopping. @param {number} pane */
  goToLowest(pane) {
    const prefix = this.run.setup?.panes?.[pane]?.prefix ?? "";
    const best = this.run.history.lowest[`${prefix}validation_loss`];
    if (best) this.act((run) => run.seek(best.epoch));
  }

  /** The selected point of the plane, if a point is what is selected. */
  get point() {
    const parts = this.selection.split(",").map((part) => parseFloat(part));
    return parts.length === 2 && parts.every(Number.isFinite) ? parts : null;
  }

  get grid() {
    return this.grids.of(this.run, this.isMoving);
  }

  /** If the inputs are pixels, an image for each unit at the frame on show. */
  get images() {
    const { setup, frame } = this.run;
    if (!setup?.image.length || !frame) return null;
    if (this.unitImages?.setup !== setup) this.unitImages = new UnitImages(setup);
    const images = this.unitImages;
    return images.parameters === frame.parameters ? images : images.run(frame.parameters);
  }

  get needsFrames() {
    return this.run.goal !== null || (this.run.playing && !this.run.queue.length);
  }

  get state() {
    const { run } = this;
    if (this.serverSilent) return "reconnecting";
    if (this.needsFrames && performance.now() - this.hadFramesAt > SHORT_WAIT) return "waiting";
    if (run.diverged || run.check?.status === "dead") return run.diverged ? "diverged" : "dead";
    return run.playing ? "running" : run.finished ? "finished" : "paused";
  }

  /** Whether it is training its way to an epoch that it has not seen, which can be stopped. */
  get isSeeking() {
    const { goal, epoch, history } = this.run;
    return this.state === "waiting" && goal !== epoch && (goal ?? 0) > history.furthest + 1;
  }

  /** A readout that changes as the run goes on, if it is one. @param {string} name */
  ofFrame(name) {
    const { frame, check, history } = this.run;
    if (!name.endsWith("lowest_epoch")) return frame?.readouts[name] ?? check?.readouts[name];
    return history.lowest[name.replace("lowest_epoch", "validation_loss")]?.epoch;
  }

  /** @param {string} name */
  readout(name) {
    const { setup, playing, goal, epoch, history } = this.run;
    if (name === "epoch") return epoch;
    if (name === "test_key" && this.options.show_test === "0") return "";
    if (name === "held") return setup?.held ?? "";
    if (name === "play") return playing ? "Pause" : this.isSeeking ? "Stop" : "Play";
    if (name === "state" && this.isSeeking) return `Training to ${goal}`;
    if (name === "state") {
      return this.state === "waiting" && epoch > history.furthest
        ? "Replaying"
        : STATES[this.state];
    }
    return this.ofFrame(name) ?? setup?.readouts[name] ?? "";
  }

  /** The WeightsOnShow of dashboard/dense/inspection.py. A comparison's are its last pane's. */
  get weights() {
    const { update, setup, frame, exact, epoch, diverged, goal } = this.run;
    if (!update || !frame || goal !== null) return null;
    const { action, start } = update;
    const panes = setup?.panes;
    const { link } = panes?.at(-1) ?? update;
    const own = panes
      ? paneParameters(panes, panes.length - 1, frame.parameters)
      : frame.parameters;
    const parameters = (exact?.panes?.at(-1) ?? exact)?.parameters ?? packExact(own);
    return { link, action, start, epoch, parameters, diverged, exact: exact !== null };
  }

  /** The Position of dashboard/trainer/run_changes.py. */
  get position() {
    const { update, epoch, linked, diverged } = this.run;
    return { start: update?.start, revision: update?.revision, epoch, linked, diverged };
  }

  shown() {
    return [this.run.setup, this.run.frame, this.isMoving, this.selection, this.options];
  }

  /** @param {number} seconds */
  advance(seconds) {
    const { run } = this;
    const [frame, playing] = [run.frame, run.playing];
    // A run waits for a picture that is scrolled away, but not for one that this step leaves out.
    const inView =
      [...this.pictures.values()].includes(true) ||
      ![...this.pictures.keys()].some((picture) => picture.getClientRects().length);
    const onScreen = inView && !document.hidden && !this.isLeaving();
    if (onScreen) run.advance(seconds);
    if (!this.needsFrames) this.hadFramesAt = performance.now();
    if (playing !== run.playing) this.publish();
    this.dirty ||= frame !== run.frame || playing !== run.playing;
    return run.playing && onScreen;
  }
}
