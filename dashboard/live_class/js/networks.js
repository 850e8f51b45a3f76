/** Puts the network on show into the student's outbox, for the wall and for marking. */

import { place } from "../../course/js/place.js";
import { playbacks, played } from "../../trainer/js/components/player.js";
import { domId, propsOf } from "../../ui/js/hooks.js";
import { kindOfPage, noteChange, student } from "./student.js";

/** @typedef {import("./outbox.js").Network} Network */

const RESULT_GAP = 60_000; // milliseconds between frames that are marked, while it plays
const LONG_LINK = 4000; // characters. A link with a table in it is sent only at rest.

/** The latest frame of a network that is marked, and is still playing. @type {Network | null} */
let unfinished = null;
let last = { outbox: /** @type {unknown} */ (null), text: "", at: 0, resultAt: 0 };

/** Whether this differs from what was last put in the outbox. @param {unknown[]} parts */
function isNew(...parts) {
  const text = JSON.stringify([place.page?.name, ...parts]);
  if (last.outbox === student.outbox && last.text === text) return false;
  last = { ...last, outbox: student.outbox, text, at: performance.now() };
  return true;
}

/** Whether the network on show is playing. */
export const isTraining = () => Boolean(playbacks.get(domId(place.page?.player))?.run.playing);

/** @type {(outbox: import("./outbox.js").Outbox, name: string, playback: import("../../trainer/js/playback/playback.js").Playback) => void} */
function noteTrained(outbox, name, playback) {
  const now = performance.now();
  const { playing } = playback.run;
  const isMarked = kindOfPage() !== "lesson";
  const { weights } = playback;
  if (!weights || !(playing || weights.exact)) return;
  const network = { place: name, weights, is_result: isMarked };
  unfinished = playing && isMarked ? network : null;
  const isDue = now - last.at > 1000 * outbox.networkGap;
  if (playing && (!isDue || weights.link.length > LONG_LINK)) return;
  if (!isNew(weights.link, weights.epoch, playing)) return;
  const isWorked = weights.epoch > 0 || weights.link.includes("changes=");
  const isKept = isMarked && isWorked && !playing;
  const isResult = isMarked && playing && now - last.resultAt > RESULT_GAP;
  if (isResult) last.resultAt = now;
  if (isKept) outbox.keepResult(network);
  else outbox.pending.moving = { ...network, is_result: isResult };
  noteChange(isKept);
}

/** A student who leaves a network playing has it marked as it was then. */
function keepUnfinished() {
  const { outbox } = student;
  const isLeft = document.hidden || unfinished?.place !== place.page?.name;
  if (!unfinished || !isLeft) return;
  if (outbox && outbox === last.outbox) outbox.keepResult(unfinished);
  unfinished = null;
  noteChange();
}

/** It is also called after each poll, as no event tells of a slider. */
export function noteNetwork() {
  const { outbox } = student;
  const { name = "", player, settings } = place.page ?? {};
  if (!outbox || !kindOfPage() || document.hidden) return;
  const playback = player && playbacks.get(domId(player));
  if (playback) return noteTrained(outbox, name, playback);
  const { text: _worksheet, ...texts } = (settings && propsOf(settings)?.data.texts) ?? {};
  if (!settings || !isNew(texts)) return;
  outbox.pending.moving = { place: name, settings: texts, is_result: false };
  noteChange(false);
}

played.subscribe(noteNetwork);
place.changed.subscribe(keepUnfinished);
document.addEventListener("visibilitychange", keepUnfinished);
