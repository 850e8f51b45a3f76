/** Moves along a row of stops. At a stop, the position is a whole number. */

import { clamp } from "../../../ui/js/arrays.js";
import { prefersReducedMotion } from "../../../ui/js/theme.js";
import { Animation } from "./animation.js";

/**
 * @typedef {object} Stop as dashboard/dense/stage_names.py makes it
 * @property {string} label
 * @property {string} scene
 * @property {number[]} stages where the move that ends here begins and ends
 * @property {string[]} marks
 * @property {number} seconds that the move takes
 * @property {number} dwell seconds to rest here when playing them all
 * @property {{name: string, stage: number, position: number | null}[]} buttons
 */

/** Of a stop's move. With none of it made, the position would be that of the stop before. */
export const JUST_BEGUN = 0.01;

export class StagePlayhead extends Animation {
  /** Whether each stop has words of its own, which the picture must stay with. */
  holdsSteps = false;
  /** @type {Stop[]} */
  stops = [];
  /** @type {Map<string, Stages>} */
  scenes = new Map();
  position = 0;
  /** @type {number | null} */
  goal = null;
  /** Whether it is playing every stop in turn, and not just hurrying to one. */
  touring = false;
  /** Whether the last pass to be played was the backward one. */
  isBackward = false;
  /** Seconds left to rest at this stop. */
  rest = 0;
  pace = 1;
  reducedMotion = prefersReducedMotion;

  get last() {
    return Math.max(0, this.stops.length - 1);
  }

  /** The stop on show, or being moved to. @returns {Stop | undefined} */
  get stop() {
    return this.stops[Math.ceil(this.position)];
  }

  /** How far through its scene's stages the picture is. */
  get stage() {
    const [from, to] = this.stop?.stages ?? [0, 0];
    const left = Number((Math.ceil(this.position) - this.position).toFixed(9));
    if (this.holdsSteps && left >= 1 - JUST_BEGUN) return from;
    return Number((to + (from - to) * left).toFixed(9));
  }

  /** The position for a link: where it rests, or will next. */
  get destination() {
    if (this.goal === null) return Number(this.position.toFixed(2));
    const next = this.isBackward ? Math.floor : Math.ceil;
    return this.touring ? next(this.position) : this.goal;
  }

  shown() {
    return [this.position, this.stops, this.scenes.size, this.isBackward];
  }

  /** @param {number} position */
  jump(position) {
    this.position = clamp(position, 0, this.last);
    this.goal = null;
    this.touring = false;
    this.changed();
  }

  /** @param {number} goal */
  go(goal, touring = false) {
    this.goal = clamp(goal, 0, this.last);
    this.touring = touring;
    this.rest = 0;
    this.changed();
  }

  /** Go straight to a stop, and make its own move. @param {number} position */
  arriveAt(position) {
    const goal = clamp(position, 0, this.last);
    this.jump(Math.ceil(goal) - 1 + JUST_BEGUN);
    this.go(goal);
  }

  toggle() {
    if (this.goal !== null) return this.jump(this.position);
    if (!this.holdsSteps) return this.tour();
    if (Number.isInteger(this.position)) this.arriveAt(this.position);
    else this.go(Math.ceil(this.position));
  }

  /** Play every stop that is left. */
  tour() {
    if (this.position >= this.last) this.position = 0;
    this.isBackward = false;
    this.go(this.last, true);
  }

  /** Play the stops in reverse: from here if it was paused on its way back, or else from the last. */
  rewind() {
    if (!this.isBackward || this.position === 0) this.position = this.last;
    this.isBackward = true;
    this.go(0, true);
  }

  /** @param {number} elapsed */
  advance(elapsed) {
    const { goal, position } = this;
    if (goal === null) return false;
    const seconds = elapsed * this.pace;
    this.rest -= seconds;
    if (this.rest > 0) return true;
    const next =
      goal > position
        ? Math.min(Math.floor(position) + 1, goal)
        : Math.max(Math.ceil(position) - 1, goal);
    const stopsToGo = this.touring ? 1 : Math.max(1, Math.abs(goal - position));
    const ease = 0.3 + 1.5 * Math.sin(Math.PI * (position % 1));
    const move = this.stops[Math.ceil(Math.max(position, next))];
    const step = (seconds * ease * stopsToGo) / move.seconds;
    const still = this.reducedMotion();
    if (still || step >= Math.abs(next - position)) {
      this.position = still && !this.touring ? goal : next;
      this.rest = this.touring ? move.dwell + Number(still) : 0;
      if (this.position === goal) [this.goal, this.touring] = [null, false];
    } else this.position += Math.sign(next - position) * step;
    this.dirty = true;
    return true;
  }
}
