/** Plays a row of stops on the Interval's clock. At a stop, the position is a whole number. */

import { wake } from "../core/clock.js";
import {
  all,
  closest,
  make,
  prefersStillness,
  relabel,
  setAttribute,
  showRange,
} from "../core/dom.js";
import { clamp } from "../core/numbers.js";

export class Player {
  position = 0;
  last = 0;
  /** @type {number | null} */
  goal = null;
  /** Seconds left to rest at this stop. */
  rest = 0;
  /** Whether it is playing every stop in turn, and not just hurrying to one. */
  touring = false;
  /** Seconds for the move that begins at a stop. @type {(stop: number) => number} */
  duration = () => 1.5;
  /** Seconds to rest at a stop when touring. @type {(stop: number) => number} */
  dwell = () => 0.6;
  /** What a screen reader says of a stop. @type {(stop: number) => string} */
  describe = (stop) => `${stop}`;

  /**
   * @param {import("../core/page.js").Page} page
   * @param {() => void} moved
   */
  constructor(page, moved) {
    this.settings = page.settings;
    this.moved = moved;
    this.button = page.button("run-stages");
    this.label = this.button.textContent;
    const range = { type: "range", class: "slider", min: 0, step: 0.01, "aria-label": "Progress" };
    this.scrubber = make("input", range);
    page.slot("scrubber").append(this.scrubber);
    this.scrubber.addEventListener("input", () => {
      const value = this.scrubber.valueAsNumber;
      this.jump(Math.abs(value - Math.round(value)) < 0.025 ? Math.round(value) : value);
    });
    this.scrubber.addEventListener("keydown", (event) => {
      const by = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      if (!by) return;
      event.preventDefault();
      this.jump((Math.round(4 * this.position) + by) / 4);
    });
    page.actions["run-stages"] = () =>
      this.goal === null ? this.play() : this.jump(this.position);
    page.onFrame((seconds) => this.advance(seconds));
  }

  /** @param {number} position */
  jump(position) {
    [this.position, this.goal, this.touring] = [clamp(position, 0, this.last), null, false];
    this.show();
  }

  /** @param {number} goal */
  go(goal, touring = false) {
    [this.goal, this.touring, this.rest] = [clamp(goal, 0, this.last), touring, 0];
    this.show();
  }

  play() {
    if (this.position >= this.last) this.position = 0;
    this.go(this.last, true);
  }

  /** @param {number} elapsed */
  advance(elapsed) {
    const { goal, position } = this;
    if (goal === null) return false;
    const seconds = elapsed * (this.settings.number("pace") || 1);
    this.rest -= seconds;
    if (this.rest > 0) return true;
    const next =
      goal > position
        ? Math.min(Math.floor(position) + 1, goal)
        : Math.max(Math.ceil(position) - 1, goal);
    const hurry = this.touring ? 1 : Math.max(1, Math.abs(goal - position));
    const ease = 0.3 + 1.5 * Math.sin(Math.PI * (position % 1));
    const step = (seconds * ease * hurry) / this.duration(Math.floor(Math.min(position, next)));
    if (prefersStillness() || step >= Math.abs(next - position)) {
      this.position = prefersStillness() && !this.touring ? goal : next;
      this.rest = this.touring ? this.dwell(next) + (prefersStillness() ? 1 : 0) : 0;
      if (this.position === goal) [this.goal, this.touring] = [null, false];
    } else this.position += Math.sign(next - position) * step;
    this.show();
    return true;
  }

  show() {
    const { position, scrubber, describe } = this;
    if (this.goal === null) relabel(this.button, this.label, "play-fill");
    else relabel(this.button, "Pause", "pause-fill");
    const share = position % 1 ? `${Math.round(100 * (position % 1))}% of the way to ` : "";
    setAttribute(scrubber, "max", this.last);
    showRange(scrubber, position, share + describe(Math.ceil(position)));
    this.moved();
    wake();
  }

  /** The position, as short as a link should have it. */
  get rounded() {
    return Number(this.position.toFixed(2));
  }
}

/**
 * The row of stage buttons. Returns the function that keeps it up to date.
 * @param {import("../core/page.js").Page} page
 * @param {(stage: number) => void} choose
 */
export function strip(page, choose) {
  const host = page.slot("strip");
  host.addEventListener("click", (event) => {
    const stop = closest(event, "[data-stop]")?.dataset.stop;
    if (stop) choose(Number(stop));
  });
  let shown = "";
  /** @type {(names: string[], position: number) => void} */
  return (names, position) => {
    if (shown !== names.join()) {
      shown = names.join();
      host.replaceChildren(...names.map((name, i) => make("button", { "data-stop": i }, name)));
    }
    all(host, "button").forEach((button, i) => {
      setAttribute(button, "aria-pressed", i === position);
      setAttribute(button, "data-passing", i !== position && i === Math.ceil(position));
    });
  };
}
