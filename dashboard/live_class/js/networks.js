/** Puts the network on show into the student's outbox, for the wall and for marking. */

import { place } from "../../course/js/place.js";
import { playbacks, played } from "../../trainer/js/components/player.js";
import { domId, propsOf } from "../../ui/js/hooks.js";
import { kindOfPage, noteChange, student } from "./student.js";

/** @typedef {import("./outbox.js").Outbox} Outbox */
/** @typedef {import("../../trainer/js/playback/playback.js").Playback} Playback */

const RESULT_GAP = 60_000; // milliseconds between frames that are marked, while it plays
const LONG_LINK = 4000; // characters. A link with a table in it is sent only at rest.

/** One student's time on one page. */
const newVisit = () => ({
  outbox: student.outbox,
  page: place.page,
  /** The network that the page opened with. Back, or another's link, is not the student's work. */
  opening: "",
  hasActed: false,
  sent: "",
  sentAt: 0,
  markedAt: performance.now(),
  /** The latest frame of a network that is marked, and still playing. */
  unfinished: /** @type {import("./outbox.js").Network | null} */ (null),
});
let visit = newVisit();

const playbackOnShow = () => playbacks.get(domId(place.page?.player));

export const isTraining = () => Boolean(playbackOnShow()?.run.playing);

/** Whether a network that will be marked has got further than the class knows. */
export const hasUnfinished = () => visit.unfinished !== null;

export function pauseTraining() {
  for (const playback of playbacks.values()) {
    if (playback.run.playing) playback.act((run) => run.pause());
  }
}

/** Whether this differs from what was last put in the outbox. @param {unknown[]} parts */
function isNew(...parts) {
  const [before, now] = [visit.sent, JSON.stringify(parts)];
  if (now !== before) Object.assign(visit, { sent: now, sentAt: performance.now() });
  return now !== before;
}

/** @type {(outbox: Outbox, name: string, playback: Playback) => void} */
function noteTrained(outbox, name, { weights, run: { playing } }) {
  if (!weights) return;
  const shown = `${weights.epoch} ${weights.link}`;
  visit.opening ||= shown;
  visit.hasActed ||= shown !== visit.opening;
  const isWorked = weights.epoch > 0 || weights.link.includes("changes=");
  const isMarked = visit.hasActed && isWorked && !["", "lesson"].includes(kindOfPage());
  const isResting = !playing && weights.exact;
  const network = { place: name, weights, is_result: isMarked };
  const wasUnfinished = hasUnfinished();
  visit.unfinished = isMarked && !isResting ? network : null;
  if (hasUnfinished() !== wasUnfinished) noteChange(false);

  const now = performance.now();
  const isDue = now - visit.sentAt > 1000 * outbox.networkGap && weights.link.length < LONG_LINK;
  if (!kindOfPage() || !(isResting || (playing && isDue)) || !isNew(shown, isResting)) return;
  if (isMarked && isResting) {
    outbox.addResult(network);
    return noteChange();
  }
  const isResult = isMarked && now - visit.markedAt > RESULT_GAP;
  if (isResult) visit.markedAt = now;
  outbox.pending.moving = { ...network, is_result: isResult };
  noteChange(false);
}

/** A student who leaves a network playing has it marked as it was then. */
export function keepUnfinished() {
  const { unfinished, outbox } = visit;
  visit.unfinished = null;
  if (!unfinished || !outbox || outbox !== student.outbox) return;
  outbox.addResult(unfinished);
  noteChange();
}

function followPage() {
  if (visit.outbox === student.outbox && visit.page === place.page) return;
  keepUnfinished();
  visit = newVisit();
}

/** It is also called after each poll, as no event tells of a slider. */
export function noteNetwork() {
  followPage();
  const [{ outbox }, playback] = [student, playbackOnShow()];
  const { name = "", settings } = place.page ?? {};
  if (!outbox || document.hidden) return;
  if (playback) return noteTrained(outbox, name, playback);
  if (!settings || !kindOfPage()) return;
  const { text: _worksheet, ...texts } = propsOf(settings)?.data.texts ?? {};
  if (!isNew(texts)) return;
  outbox.pending.moving = { place: name, settings: texts, is_result: false };
  noteChange(false);
}

played.subscribe(noteNetwork);
place.changed.subscribe(followPage);
document.addEventListener("visibilitychange", () => document.hidden && keepUnfinished());
