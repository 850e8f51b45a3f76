/** What the buttons and controls do to a run. The panels only show it. */

import { go } from "../core/address.js";
import { wake } from "../core/clock.js";
import { Gate } from "../core/gate.js";
import { notify } from "../core/notices.js";
import { address } from "../core/settings.js";
import { isEdit, liveAt, readChanges, spellChanges, upTo } from "./changes.js";
import { Run } from "./run.js";
import { selected } from "./selection.js";

/** @typedef {import("../core/settings.js").Texts} Texts */

/** Weights typed at epoch 0 are part of the start, and outlast every change but these. */
const NEW_WEIGHTS = ["hidden", "features", "seed", "init"];

/** A result link's weights hold only while all that led up to them does. */
const NO_RESULT = { result: "", weights: "" };

const WATCH = 5; // seconds in which a lesson's experiment should play

export class Trainer {
  /** Whether the pictures are behind. */
  dirty = true;
  /** Whether the picture has been scrolled out of view, which holds playback. */
  offScreen = false;
  /** @type {import("./changes.js").Change[]} */
  changes = [];

  /** @param {import("../core/page.js").Page} page */
  constructor(page) {
    const { settings } = page;
    this.page = page;
    this.settings = settings;
    this.changes = readChanges(settings.get("changes"));
    this.run = new Run(settings);
    this.run.arrive(page.given.trainer.reel);
    if (page.given.trainer.result && this.run.goal !== null)
      this.run.preview(page.given.trainer.result);
    /** @type {Gate} */
    this.gate = new Gate("reel", () => this.run.want(this.gate.latency), page.signal);

    page.propose = (patch) => this.propose(patch);
    page.load = (patch, play) => this.load(patch, play);
    const shows = page.shows.bind(page);
    page.shows = ({ epoch, ...rest }) =>
      shows(rest) &&
      this.run.goal === null &&
      (this.run.diverged || this.run.epoch === Number(epoch ?? 0));
    page.displayed = () => ({ ...settings.values, ...this.live });
    page.onChange((changed) => {
      if (changed.includes("changes")) this.changes = readChanges(settings.get("changes"));
      this.redraw();
    });
    page.onTheme(() => this.redraw());
    /** @param {string} key */
    const reseed = (key) => this.propose({ [key]: `${(settings.number(key) + 1) % 2 ** 32}` });
    Object.assign(page.actions, {
      play: (/** @type {HTMLElement} */ button) => {
        if (this.run.playing || button.textContent === "Stop") this.pause();
        else this.play();
      },
      step: () =>
        this.seek(Math.min((this.run.goal ?? this.run.epoch) + 1, settings.number("stop"))),
      reset: () => this.reset(),
      "new-weights": () => reseed("seed"),
      "new-data": () => reseed("data_seed"),
      "clear-edits": () => this.clearEdits(),
      handover: (/** @type {HTMLElement} */ { dataset: { to } }) => this.handOver(to ?? ""),
      deselect: () => this.select(""),
    });
  }

  /** The live settings that differ, at the epoch on show, from those at the start. */
  get live() {
    return liveAt(this.changes, this.run.epoch);
  }

  get selection() {
    return this.run.scene && selected(this.settings.get("select"), this.run.scene.network);
  }

  /** @param {string} name */
  select(name) {
    this.settings.set({ select: name });
  }

  redraw() {
    this.dirty = true;
    wake();
  }

  /** After anything that may need the server. */
  sync() {
    this.settings.note("epoch", `${this.run.linked}`);
    this.page.showControls();
    this.gate.poll();
    this.redraw();
  }

  play() {
    const { run } = this;
    if (run.diverged) this.reset();
    else if (run.finished) run.seek(0);
    run.playing = true;
    this.sync();
  }

  pause() {
    this.run.playing = false;
    if (this.run.seeking) this.run.aim(this.run.epoch);
    this.sync();
  }

  /** @param {number} epoch */
  seek(epoch) {
    this.run.playing = false;
    this.run.seek(epoch);
    this.sync();
  }

  /**
   * The settings for a fresh start with the controls as they now stand.
   * @param {boolean} keepEdits
   * @returns {Texts}
   */
  fromTheTop(keepEdits) {
    const typed = this.changes.filter(
      (change) => keepEdits && change.epoch === 0 && isEdit(change),
    );
    return { ...this.live, ...NO_RESULT, changes: spellChanges(typed) };
  }

  reset() {
    const { run } = this;
    const carried = this.settings.get("weights");
    this.settings.set(this.fromTheTop(true));
    if (carried) run.restart();
    run.playing = false;
    if (!run.outdated) run.seek(0);
    run.branch();
    this.sync();
  }

  /**
   * @param {Texts} patch
   * @param {boolean} play
   */
  load(patch, play) {
    const { run, settings } = this;
    const before = settings.request("epoch");
    const epoch = Number(patch.epoch ?? 0);
    const { stops } = settings.form.speed;
    const speed = stops.find((each) => WATCH * Number(each) >= Math.max(epoch, 50)) ?? stops.at(-1);
    const playback = play ? { speed } : {};
    const stop = epoch > settings.number("stop") ? { stop: settings.form.stop.default } : {};
    settings.set(
      /** @type {Texts} */ ({ changes: "", epoch: "0", ...playback, ...stop, ...patch }),
    );
    if (play || before !== settings.request("epoch")) run.restart(play ? 0 : epoch);
    if (play) run.pauseAt = epoch;
    run.playing = play;
    this.sync();
  }

  /** Open this experiment on another page. @param {string} path */
  handOver(path) {
    const { settings, run } = this;
    const pairs = settings.deciding({}, run.linked ? ["epoch"] : []);
    go(
      address(
        path,
        pairs.filter(([key]) => key !== "weights"),
        settings.form,
      ),
    );
  }

  /** @param {Texts} patch */
  propose(patch) {
    const { run, settings } = this;
    const now = this.page.displayed();
    const keys = Object.keys(patch).filter((key) => patch[key] !== now[key]);
    if (keys.some((key) => settings.form[key].role === "model")) {
      const keepEdits = !keys.some((key) => NEW_WEIGHTS.includes(key));
      const unseen = keys.includes("data") ? this.page.unseenDefaults() : {};
      settings.set({ ...this.fromTheTop(keepEdits), ...unseen, ...patch });
      run.restart();
    } else {
      for (const key of keys) {
        if (settings.form[key].role === "live") this.changeLive(key, patch[key]);
        else settings.set({ [key]: patch[key] });
        if (key === "stop" || key === "speed") {
          run.aim(Math.min(run.goal ?? run.epoch, settings.number("stop")));
        }
      }
    }
    this.sync();
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  changeLive(key, text) {
    if (this.run.diverged) this.reset(); // no rate can save weights that have run away
    const { epoch } = this.run;
    const earlier = upTo(this.changes, epoch, key);
    const before = liveAt(earlier, epoch)[key] ?? this.settings.get(key);
    if (epoch === 0) this.rewrite(earlier, { [key]: text });
    else this.rewrite(text === before ? earlier : [...earlier, { epoch, name: key, text }]);
  }

  /**
   * Set a weight or bias by hand. The picture follows at once, and the numbers when they come.
   * @param {import("./selection.js").Parameter} parameter
   * @param {string} text
   */
  edit({ name, index }, text) {
    const { run } = this;
    if (run.outdated || !run.frame) return;
    const { epoch } = run;
    const parameters = Float64Array.from(run.frame.parameters);
    parameters[index] = Number(text);
    run.playing = false;
    if (this.rewrite([...upTo(this.changes, epoch, name), { epoch, name, text }])) {
      run.show({ ...run.frame, parameters, check: null });
    }
    this.sync();
  }

  /**
   * @param {import("./changes.js").Change[]} changes
   * @param {Texts} patch
   */
  rewrite(changes, patch = {}) {
    const { most } = this.settings.form.changes;
    if (changes.length > most) {
      notify(`A run can hold ${most} changes. Press Reset to make more.`);
      return false;
    }
    const undone = this.run.diverged || this.run.epoch < parseInt(this.settings.get("weights"), 10);
    this.settings.set({ ...patch, ...(undone ? NO_RESULT : {}), changes: spellChanges(changes) });
    this.run.branch();
    return true;
  }

  clearEdits() {
    const changes = spellChanges(this.changes.filter((change) => !isEdit(change)));
    this.settings.set({ ...NO_RESULT, changes });
    this.run.restart(this.run.epoch);
    this.sync();
  }
}
