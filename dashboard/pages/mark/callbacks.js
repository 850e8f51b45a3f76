/** The clientside callbacks of /mark, and what it forgets when its tab is closed. */

import { SavedMarks } from "../../mark_tables/saved-marks.js";
import { CHANGES, COMMENTS, showPoints, storedIn, UNCHOSEN } from "../../mark_tables/typed.js";
import { browserStorage, tabStorage } from "../../ui/js/browser-storage.js";
import { saveFile } from "../../ui/js/callbacks/form.js";

/** @typedef {import("../../mark_tables/typed.js").Typed} Typed */

const KEPT_PREFIX = "mark-kept"; // the session stores that hold names, work or the teacher's link
const LEFT_AT = "mark-left-at";
const CLOCK_SLACK = 500; // milliseconds

/**
 * A browser gives a reopened tab its sessionStorage back. A reload begins before the old page
 * is left, and a reopened tab afterwards, which tells them apart.
 */
function forgetAfterClosing() {
  const wasReloaded = performance.timeOrigin < Number(tabStorage.read(LEFT_AT)) + CLOCK_SLACK;
  const wasAsleep = "wasDiscarded" in document && document.wasDiscarded;
  if (!(wasReloaded || wasAsleep))
    for (const name of tabStorage.keys(KEPT_PREFIX)) tabStorage.remove(name);
  window.addEventListener("pageshow", () => tabStorage.remove(LEFT_AT));
  window.addEventListener("pagehide", () => {
    if (tabStorage.keys(KEPT_PREFIX).length) tabStorage.write(LEFT_AT, Date.now());
  });
}

forgetAfterClosing();

// The stylesheet then shows the warning that a reload would lose the marks.
tabStorage.changed.subscribe(() =>
  document.documentElement.classList.toggle("marks-unsaved", !tabStorage.isSaved("mark-")),
);

/** The teacher's link has the answer key, so it does not stay in the address. @param {string} link */
export function keepAssignment(link) {
  const address = new URL(location.href);
  const wasInAddress = address.searchParams.has("assignment");
  address.searchParams.delete("assignment");
  if (wasInAddress) history.replaceState(null, "", address);
  const wasEdited = dash_clientside.callback_context.triggered.length > 0;
  return link || (wasEdited ? null : dash_clientside.no_update);
}

/**
 * The boxes and menus follow their stores. Gives whether there are no changes to clear.
 * @type {(changes: Typed | null, menus: string[], answers: Typed | null) => boolean}
 */
export function showTyped(changes, _menus, answers) {
  showPoints(document);
  for (const { id, value } of dash_clientside.callback_context.inputs_list[1]) {
    const wanted = answers?.[id["answer-to"]] ?? UNCHOSEN;
    if (value !== wanted) dash_clientside.set_props(id, { value: wanted });
  }
  return Object.keys(changes ?? {}).length === 0;
}

/**
 * The changes, and those that Undo would bring back. What was typed since they were cleared stays.
 * @type {(clears: number, undos: number, changes: Typed | null, cleared: Typed | null) => unknown}
 */
export function clearOrUndoChanges(_clears, _undos, changes, cleared) {
  const { inputs_list: inputs, triggered_id: triggered } = dash_clientside.callback_context;
  const all = { ...cleared, ...changes };
  return triggered === inputs[1].id ? [all, null] : [{}, all];
}

/**
 * Set each State to its blank, and give what they held, for Undo. The first two are the blanks
 * and the last Undo, which a second press must not replace with an empty page.
 * @type {(clicks: number, blanks: unknown[], earlier: unknown[] | null, ...held: unknown[]) => unknown}
 */
export function clearPage(_clicks, blanks, earlier, ...held) {
  const parts = dash_clientside.callback_context.states_list.slice(2);
  for (const [at, { id, property }] of parts.entries())
    dash_clientside.set_props(id, { [property]: blanks[at] });
  const hasList = held.slice(0, 3).some(Boolean); // the assignment, the pasted text and the files
  if (earlier && !hasList) return dash_clientside.no_update;
  return [parts.map(({ id, property }, at) => [id, { [property]: held[at] ?? null }]), true];
}

/**
 * Undo puts everything back, and keeps points typed since. Once the notice has closed, nothing is left to put back.
 * @type {(clicks: number, isOpen: boolean, held: [string, object][] | null) => unknown}
 */
export function undoClear(_clicks, isOpen, held) {
  const { inputs_list: inputs, triggered_id: triggered } = dash_clientside.callback_context;
  if (triggered !== inputs[0].id) return isOpen ? dash_clientside.no_update : null;
  const typedSince = storedIn(CHANGES);
  for (const [id, props] of held ?? []) dash_clientside.set_props(id, props);
  dash_clientside.set_props(CHANGES, { data: { ...storedIn(CHANGES), ...typedSince } });
  dash_clientside.set_props(inputs[1].id, { is_open: false });
  return null;
}

/**
 * A press waits for the file that was made from what the page holds now.
 * @param {number | undefined} clicks
 * @param {{filename: string, made_from: unknown[], content: string} | null} offer
 * @param {any[]} sources then the number of presses that have been dealt with
 */
export function saveWhenCurrent(clicks, offer, ...sources) {
  const { no_update: same } = dash_clientside;
  const done = sources.pop();
  if (!offer) return [same, true, "", clicks ?? 0];
  if (JSON.stringify(offer.made_from) !== JSON.stringify(sources)) return [same, false, "", same];
  const isWanted = clicks && clicks > done && offer.content;
  const file = isWanted ? saveFile(clicks, offer.filename, offer.content) : same;
  return [file, !offer.content, offer.content, clicks ?? 0];
}

/** Up to 25, and fewer if their links are long. @type {(place: number, entries: {link: string}[]) => unknown} */
export function nextEntries(place, entries) {
  let length = 0;
  return entries.slice(place, place + 25).filter(({ link }, n) => {
    length += link.length;
    return n === 0 || length < 40_000;
  });
}

/** @type {(clicks: number | undefined, step: string) => unknown} */
export const chooseStep = (clicks, step) => (clicks ? step : dash_clientside.no_update);

/**
 * Whose work to show, from a `data-pick` of "PLACE" or "PLACE QUESTION". The second output opens the dialog.
 * @type {(picks: unknown, entries: object[], marks: object[]) => unknown}
 */
export function pickWork(_picks, entries, marks) {
  const picked = dash_clientside.callback_context.triggered.find(({ value }) => value)?.value;
  const [place, ...questions] = picked?.name.trim().split(" ").map(Number) ?? [];
  if (!entries[place]) return dash_clientside.no_update;
  return [{ entry: entries[place], mark: marks[place] ?? null, questions }, true];
}

/** The tick stays, so that the teacher can see whose links they have sent. */
document.addEventListener("click", (/** @type {any} */ { target }) => {
  const button = target.closest?.("[data-copy]");
  if (!button) return;
  navigator.clipboard.writeText(button.dataset.copy);
  button.querySelector("i").className = "bi bi-check-lg";
});

const savedMarks = new SavedMarks(browserStorage);
savedMarks.forgetOld();

/**
 * Save what has been typed, and bring back what was saved for the students who are now on the page.
 * @type {(changes: unknown, comments: unknown, given: {grades: {key: string}[]}) => void}
 */
export function keepMarks(_changes, _comments, { grades }) {
  const hasNewGrades = dash_clientside.callback_context.triggered.some(
    ({ value }) => value?.grades,
  );
  const keys = hasNewGrades ? grades.map(({ key }) => key) : [];
  for (const [kind, store] of /** @type {const} */ ([
    ["points", CHANGES],
    ["comments", COMMENTS],
  ])) {
    const typed = storedIn(store);
    savedMarks.save(kind, typed);
    const data = { ...savedMarks.of(kind, keys), ...typed };
    if (Object.keys(data).length > Object.keys(typed).length)
      dash_clientside.set_props(store, { data });
  }
}
