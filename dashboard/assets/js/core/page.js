/** The page on show: what every page script is handed. */

import { copyText } from "./clipboard.js";
import { onFrame, wake } from "./clock.js";
import { Controls } from "./controls.js";
import { all, closest, find, setAttribute, setText } from "./dom.js";
import { clearNotices, notify } from "./notices.js";
import { Settings } from "./settings.js";

/**
 * @typedef {import("./settings.js").Texts} Texts
 *
 * @typedef {object} Start what dashboard/widgets/page.py sends
 * @property {string} visit
 * @property {string[]} scripts
 * @property {Record<string, import("./settings.js").Spec>} form
 * @property {Texts} values
 * @property {string[]} notices
 * @property {Record<string, any>} given
 */

export class Page {
  closer = new AbortController();
  /** Aborts when the page is left. Everything that outlives a call is tied to it. */
  signal = this.closer.signal;
  /** What each `data-action` button does. @type {Record<string, (button: HTMLElement) => void>} */
  actions = { copy: (button) => copyText(this.settings.link(), button) };
  /** What a control's new value leads to. @type {(patch: Texts) => void} */
  propose = (patch) => this.settings.set(patch);
  /** Set up an experiment, and perhaps play it. @type {(patch: Texts, play: boolean) => void} */
  load = (patch) => this.settings.set(patch);
  /** What the controls show. @type {() => Texts} */
  displayed = () => this.settings.values;
  /** On a page that trains. @type {import("../trainer/trainer.js").Trainer | null} */
  trainer = null;
  /** @type {Map<string, HTMLElement[]>} */
  readouts = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Start} start
   */
  constructor(root, { form, values, notices, given }) {
    this.root = root;
    this.given = given;
    this.settings = new Settings(form, { ...values }, this.signal);
    this.controls = new Controls(root, form, (patch) => {
      if (!this.signal.aborted) this.propose(patch);
    });
    this.onChange(() => {
      this.showControls();
      wake();
    });
    root.addEventListener("click", (event) => {
      const button = closest(event, "[data-action]");
      if (button && !this.signal.aborted) this.actions[button.dataset.action ?? ""]?.(button);
    });
    this.closeHelpOnLeaving();
    clearNotices();
    notify(...notices);
    for (const link of all(document, ".masthead nav a")) {
      const here = link.getAttribute("href") === location.pathname;
      setAttribute(link, "aria-current", here && "page");
      const menu = link.parentElement;
      if (here && menu) menu.scrollLeft = link.offsetLeft - menu.offsetLeft - menu.clientWidth / 3;
    }
  }

  /** The scripts have all had their turn. */
  ready() {
    this.showControls();
    this.restrict(this.root);
    document.documentElement.toggleAttribute("data-embed", this.settings.flag("embed"));
    this.settings.mirror();
    this.root.classList.add("ready");
    wake();
  }

  close() {
    this.closer.abort();
    this.root.classList.remove("ready");
  }

  showControls() {
    this.controls.show(this.displayed());
  }

  /**
   * Hide and lock what the link says to. An element names the parts it belongs to in `data-part`.
   * A box that also shows a value is never hidden, only locked.
   * @param {HTMLElement} within
   */
  restrict(within) {
    const [hide, lock] = [this.settings.list("hide"), this.settings.list("lock")];
    for (const element of all(within, "[data-part]")) {
      const parts = (element.dataset.part ?? "").split(" ");
      const hidden = parts.some((part) => hide.includes(part));
      if (hidden && !("shows" in element.dataset)) element.hidden = true;
      if (!hidden && !parts.some((part) => lock.includes(part))) continue;
      element.toggleAttribute("disabled", true);
      element.title = "Locked for this assignment";
    }
  }

  closeHelpOnLeaving() {
    /** @param {Event} event */
    const close = (event) => {
      const escaped = event instanceof KeyboardEvent && event.key === "Escape";
      for (const help of all(this.root, ".help[open]")) {
        if (escaped || help !== closest(event, ".help")) help.removeAttribute("open");
      }
    };
    for (const type of ["pointerdown", "keyup"]) {
      document.addEventListener(type, close, { signal: this.signal });
    }
  }

  /** @param {string} name */
  slot(name) {
    return find(this.root, `[data-slot="${name}"]`);
  }

  /** @param {string} name */
  has(name) {
    return this.root.querySelector(`[data-slot="${name}"]`) !== null;
  }

  /** @param {string} action */
  button(action) {
    return find(this.root, `[data-action="${action}"]`);
  }

  /**
   * Fill a readout, if this page has it.
   * @param {string} name
   * @param {string} text
   */
  read(name, text) {
    if (!this.readouts.has(name))
      this.readouts.set(name, all(this.root, `[data-readout="${name}"]`));
    for (const readout of this.readouts.get(name) ?? []) setText(readout, text);
  }

  /** @param {(changed: string[]) => void} listener */
  onChange(listener) {
    this.settings.listeners.push(listener);
  }

  /** @param {() => void} listener */
  onTheme(listener) {
    window.addEventListener("themechange", listener, { signal: this.signal });
  }

  /**
   * Returns a function that has `paint` called once, in time for the next frame.
   * @param {() => void} paint
   */
  painter(paint) {
    let wanted = false;
    const want = () => {
      if (!wanted)
        requestAnimationFrame(() => {
          wanted = false;
          if (!this.signal.aborted) paint();
        });
      wanted = true;
    };
    this.onTheme(want);
    return want;
  }

  /** A lesson's experiment may set what the page has no control for. These are the defaults. */
  unseenDefaults() {
    const unseen = Object.entries(this.settings.form).filter(
      ([key, { role }]) => role !== "view" && !this.root.querySelector(`[data-key="${key}"]`),
    );
    return this.given.guide ? Object.fromEntries(unseen.map(([key, it]) => [key, it.default])) : {};
  }

  /** Whether these settings are the ones on show. @param {Texts} patch */
  shows(patch) {
    const pending = this.root.classList.contains("outdated");
    return (
      !pending && Object.entries(patch).every(([key, text]) => this.settings.get(key) === text)
    );
  }

  /** @param {(seconds: number) => boolean} play */
  onFrame(play) {
    onFrame(play, this.signal);
  }
}
