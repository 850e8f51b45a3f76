/** A modal dialog, and the fields that go in one. */

import { copyText } from "../core/clipboard.js";
import { make } from "../core/dom.js";
import { refuser } from "../core/notices.js";

/** @typedef {Node | string} Child */

/** @type {(label: string, pressed: (button: HTMLElement) => void, style?: string) => HTMLButtonElement} */
export function action(label, pressed, style = "") {
  const button = make("button", { class: `button ${style}`, type: "button" }, label);
  button.addEventListener("click", () => pressed(button));
  return button;
}

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => make("div", { class: "button-row" }, ...children);

/** @type {(...children: Child[]) => HTMLElement} */
export const hint = (...children) => make("p", { class: "hint" }, ...children);

/** @type {(label: string, input: HTMLElement) => HTMLElement} */
export const field = (label, input) => make("label", { class: "field" }, label, input);

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 */
export function menu(label, choices, chosen) {
  const options = choices.map(([value, text]) => make("option", { value }, text));
  const select = make("select", { class: "form-select", "aria-label": label }, ...options);
  select.value = chosen;
  return select;
}

/**
 * Text to be taken away, with its button.
 * @param {string} label
 * @param {string} verb
 */
export function copyable(label, verb, style = "") {
  const box = make("input", { class: "form-control", readonly: "", "aria-label": label });
  box.addEventListener("focus", () => box.select());
  const button = action(verb, () => box.value && copyText(box.value, button), style);
  return { box, element: make("div", { class: "button-row copyable" }, box, button) };
}

export class Dialog {
  body = make("div", { class: "dialog-body" });
  said = make("div");
  /** Say why something cannot be done, or with no argument take that back. */
  refuse = refuser(this.said);

  /**
   * @param {import("../core/page.js").Page} page
   * @param {string} title
   */
  constructor(page, title, style = "") {
    const close = make("button", { class: "btn-close", "aria-label": "Close" });
    const head = make("div", { class: "card-head" }, make("h2", {}, title), close);
    this.element = make(
      "dialog",
      { class: style, "aria-label": title },
      head,
      this.said,
      this.body,
    );
    close.addEventListener("click", () => this.close());
    page.slot("dialogs").append(this.element);
  }

  open() {
    this.refuse();
    this.element.showModal();
  }

  close() {
    this.element.close();
  }
}
