/**
 * The controls of dashboard/widgets/controls.py: showing values, and passing on what is asked for.
 *
 * Sliders report through their Dash callback. Buttons and boxes report through DOM events, which
 * arrive in order: a typed number always counts before the click that follows it.
 */

import { all, closest, setAttribute, setText, showRange } from "./dom.js";
import { readTyped } from "./typing.js";

/** @typedef {import("./settings.js").Spec} Spec */
/** @typedef {import("./settings.js").Texts} Texts */

/** @param {string} text */
const items = (text) => text.split(",").filter(Boolean);

/**
 * @param {Spec} spec
 * @param {string} text
 */
function nearestStop({ stops }, text) {
  const gaps = stops.map((stop) => (stop === text ? -1 : Math.abs(+stop - +text) || Infinity));
  return gaps.indexOf(Math.min(...gaps));
}

/** @param {string} name */
const rangeOf = (name) =>
  /** @type {HTMLInputElement | null} */ (
    document.getElementById(JSON.stringify({ slider: name }))
  );

export class Controls {
  /** @type {Texts} */
  shown = {};
  /** What the page opened with. @type {Texts} */
  first = {};
  /** Where each slider was last put or seen. @type {Map<string, number>} */
  positions = new Map();
  /** The width that a new layer gets. */
  neurons = 4;

  /**
   * @param {HTMLElement} root
   * @param {Record<string, Spec>} form
   * @param {(patch: Texts) => void} propose
   */
  constructor(root, form, propose) {
    this.form = form;
    this.propose = propose;
    this.elements = all(root, "[data-control]");
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("change", (event) => this.entered(event));
  }

  /** @param {Texts} values */
  show(values) {
    for (const control of this.elements) {
      const key = control.dataset.key ?? "";
      if (values[key] !== this.shown[key]) this.showOne(control, key, values[key]);
    }
    if (!Object.keys(this.shown).length) this.first = { ...values };
    this.shown = { ...values };
  }

  /**
   * @param {HTMLElement} control
   * @param {string} key
   * @param {string} text
   */
  showOne(control, key, text) {
    const spec = this.form[key];
    for (const choice of all(control, "[data-value]")) {
      const chosen = items(text).includes(choice.dataset.value ?? "");
      if (choice instanceof HTMLButtonElement) setAttribute(choice, "aria-pressed", chosen);
      else choice.classList.toggle("chosen", chosen);
    }
    for (const toggle of all(control, "[role=switch]")) {
      setAttribute(toggle, "aria-checked", text === "1");
    }
    for (const field of control.querySelectorAll("select")) field.value = text;
    if (control.querySelector(".typed")) dash_clientside.set_props(`box-${key}`, { value: text });
    if (control.dataset.control === "widths") this.showWidths(items(text).map(Number));
    else if (spec.stops) this.place(key, nearestStop(spec, text), spec.labels?.[text] ?? text);
  }

  /** @param {number[]} widths */
  showWidths(widths) {
    if (widths.length) this.neurons = Math.max(...widths);
    const uneven = new Set(widths).size > 1;
    this.place("layers", widths.length, `${widths.length}`);
    this.place("neurons", this.neurons - 1, uneven ? widths.join(", ") : `${this.neurons}`);
    rangeOf("neurons")?.toggleAttribute("disabled", !widths.length);
  }

  /**
   * @param {string} name
   * @param {number} position
   * @param {string} label
   */
  place(name, position, label) {
    const range = rangeOf(name);
    if (!range) return;
    if (position !== (this.positions.get(name) ?? 0)) {
      dash_clientside.set_props({ slider: name }, { value: position });
    }
    this.positions.set(name, position);
    showRange(range, position, label);
    const value = range.parentElement?.querySelector("span.control-value");
    if (value) setText(value, label);
  }

  /** Dash also calls this for a slider that `place` moved, which is then where we put it. */
  slid() {
    for (const [name, before] of [...this.positions]) {
      const position = Number(
        dash_component_api.getLayout({ slider: name })?.props.value ?? before,
      );
      if (position === this.positions.get(name)) continue;
      this.positions.set(name, position);
      if (name === "layers" || name === "neurons") this.slidWidths(name, position);
      else this.propose({ [name]: this.form[name].stops[position] });
    }
  }

  /**
   * @param {"layers" | "neurons"} name
   * @param {number} position
   */
  slidWidths(name, position) {
    const widths = items(this.shown.hidden);
    const kept = rangeOf("neurons")?.closest("fieldset:disabled")
      ? items(this.first.hidden)
      : widths;
    const wanted =
      name === "layers"
        ? Array.from({ length: position }, (_, i) => kept[i] ?? kept.at(-1) ?? this.neurons)
        : widths.map(() => position + 1);
    this.propose({ hidden: wanted.join(",") });
  }

  /** @param {Event} event */
  clicked(event) {
    const control = closest(event, "[data-control]");
    const key = control?.dataset.key;
    if (!key || closest(event, ":disabled")) return;
    const value = closest(event, "[data-value]")?.dataset.value;
    if (closest(event, "[role=switch]")) {
      this.propose({ [key]: this.shown[key] === "1" ? "0" : "1" });
    } else if (value !== undefined && control.dataset.control === "several") {
      const { stops, least } = this.form[key];
      const before = items(this.shown[key]);
      const after = stops.filter((name) => before.includes(name) !== (name === value));
      if (after.length >= least) this.propose({ [key]: after.join(",") });
    } else if (value !== undefined) this.propose({ [key]: value });
  }

  /** @param {Event} event */
  entered(event) {
    const key = closest(event, "[data-control]")?.dataset.key;
    const field = event.target;
    if (key && field instanceof HTMLSelectElement) this.propose({ [key]: field.value });
    if (key && field instanceof HTMLInputElement && field.matches(".typed")) {
      const isText = closest(event, ".control-line");
      const text = isText ? field.value.trim() : readTyped(field.value, this.form[key]);
      if (text !== null) this.propose({ [key]: text });
      dash_clientside.set_props(`box-${key}`, { value: this.shown[key] });
    }
  }
}
