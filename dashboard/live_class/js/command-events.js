/**
 * Sends the command in a `data-command` attribute: when its button is pressed, when its box is
 * changed, or when its form is submitted. A box's `name` says which of the command's fields it fills.
 */

import { propsOf } from "../../ui/js/hooks.js";
import { Signal } from "../../ui/js/signal.js";
import { openDialog } from "./bar.js";
import { commands } from "./commands.js";
import { ownClasses } from "./own-classes.js";

const TYPING_PAUSE = 1000; // milliseconds
let typing = 0;

/** What there is to tell of the last command. */
export const told = { notice: "", problem: "", changed: new Signal() };

/** @param {{notice?: string, problem?: string}} result */
export function tell({ notice = "", problem = "" }) {
  Object.assign(told, { notice, problem });
  told.changed.emit();
}

/** The page on show, with what Address keeps out of the address bar. */
function linkOnShow() {
  const kept = history.state?.keptBack;
  return location.href + (kept ? `${location.hash ? "&" : "#"}${kept}` : "");
}

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  /** @type {Record<string, unknown>} */
  const fields = Object.fromEntries(/** @type {any} */ (new FormData(form)));
  if ("due" in fields) fields.zone = propsOf("browser").data.zone;
  const box = form.dataset.link;
  if (box === undefined) return fields;
  return { ...fields, link: box ? (propsOf(box).value ?? "") : linkOnShow() };
}

/** Whether it was carried out. @type {(element: HTMLElement, fields?: object) => Promise<boolean>} */
async function sendFrom({ dataset }, fields) {
  if (dataset.confirm && !confirm(dataset.confirm)) return false;
  const secret = ownClasses.chosen?.secret;
  const command = { ...JSON.parse(dataset.command ?? ""), ...fields };
  const result = await commands.send(command);
  if (result.notice || result.problem || !fields) tell(result);
  if (result.problem) return false;
  if (dataset.closes) openDialog(dataset.closes, false);
  if (command.do === "DeleteClass") ownClasses.forget(secret);
  return true;
}

document.addEventListener("click", (/** @type {any} */ { target }) => {
  const button = target.closest?.("button[data-command]");
  if (button) sendFrom(button);
});

document.addEventListener("change", async (/** @type {any} */ { target }) => {
  if (!target.matches("input[data-command], textarea[data-command], select[data-command]")) return;
  const isDone = await sendFrom(target, { [target.name]: target.value });
  if (!isDone) target.value = target.defaultValue ?? target.querySelector("[selected]")?.value;
});

/** A comment is also sent at each pause in typing, in case the page is closed with it open. */
document.addEventListener("input", (/** @type {any} */ { target }) => {
  if (!target.matches("textarea[data-command]")) return;
  clearTimeout(typing);
  typing = setTimeout(() => {
    if (target === document.activeElement) sendFrom(target, { [target.name]: target.value });
  }, TYPING_PAUSE);
});

/** In a column of boxes, Enter goes down to the next. */
document.addEventListener("keydown", (/** @type {any} */ { key, target }) => {
  if (key !== "Enter" || !target.matches("td :is(input.points, input[data-command])")) return;
  target.closest("tr").nextElementSibling?.querySelector("input")?.focus();
});

document.addEventListener("submit", (/** @type {any} */ event) => {
  if (!event.target.dataset.command) return;
  event.preventDefault();
  tell({});
  sendFrom(event.target, fieldsOf(event.target));
});
