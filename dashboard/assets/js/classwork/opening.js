/** Opening a saved model, or a pasted link: Foldlab's own, or TensorFlow Playground's. */

import { go } from "../core/address.js";
import { closest, make } from "../core/dom.js";
import { chooser, encoded } from "../core/files.js";
import { asker } from "../core/gate.js";
import { notify } from "../core/notices.js";
import { action, Dialog, hint, row } from "./dialog.js";

/** @param {import("../core/page.js").Page} page */
export function opening(page) {
  const dialog = new Dialog(page, "Open");
  /** @param {string} why */
  const refuse = (why) => (dialog.element.open ? dialog.refuse(why) : notify(why));
  const ask = asker("reopen", page.signal, refuse);
  /** @param {Blob | string} given */
  const open = (given) =>
    encoded(given).then((content) => ask({ content }, ({ link }) => go(link)), refuse);

  const box = make("input", { class: "form-control", "aria-label": "Link to open", autofocus: "" });
  box.addEventListener("keydown", ({ key }) => key === "Enter" && open(box.value));
  dialog.body.append(
    hint("Paste a link from any Foldlab server, or from TensorFlow Playground."),
    make(
      "div",
      { class: "button-row copyable" },
      box,
      action("Open link", () => open(box.value), "primary"),
    ),
    row(action("Choose a saved model", chooser(dialog.body, open))),
  );
  page.actions.open = () => dialog.open();

  /** @param {ClipboardEvent} event */
  function pasted(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    const allowed = !page.button("open").matches(":disabled");
    if (allowed && !closest(event, "dialog, .typed") && /^(https?:\/\/|[#?/])\S+$/.test(text))
      open(text);
  }
  document.addEventListener("paste", pasted, { signal: page.signal });
}
