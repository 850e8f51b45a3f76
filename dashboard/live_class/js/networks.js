/** Puts the network on show into the student's outbox, for the wall and for marking. */

import { place } from "../../course/js/place.js";
import { playbacks, played } from "../../trainer/js/components/player.js";
import { domId, propsOf } from "../../ui/js/hooks.js";
import { kindOfPage, noteChange, student } from "./student.js";

const RESULT_GAP = 15_000; // milliseconds, in case the page is closed while it plays
const LONG_LINK = 4000; // characters. A link with a table in it is sent only at rest.

let last = { outbox: /** @type {unknown} */ (null), text: "", at: 0, resultAt: 0 };

/** Whether this differs from what was last put in the outbox. @param {unknown[]} parts */
function isNew(...parts) {
  const text = JSON.stringify([place.page?.name, ...parts]);
  if (last.outbox === student.outbox && last.text === text) return false;
  last = { ...last, outbox: student.outbox, text, at: performance.now() };
  return true;
}

/** @type {(outbox: import("./outbox.js").Outbox, name: string, playback: import("../../trainer/js/playback/playback.js").Playback) => void} */
function noteTrained(outbox, name, playback) {
  const now = performance.now();
  const { playing } = playback.run;
  if (playing && now - last.at < 1000 * (outbox.news?.network_gap ?? Infinity)) return;
  const { weights } = playback;
  if (!weights || (playing ? weights.link.length > LONG_LINK : !weights.exact)) return;
  if (!isNew(weights.link, weights.epoch, playing)) return;
  const isMarked = kindOfPage() !== "lesson";
  const isResult = isMarked && (!playing || now - last.resultAt > RESULT_GAP);
  if (isResult) last.resultAt = now;
  const network = { place: name, weights, is_result: isResult };
  const isKept = isResult && !playing && (weights.epoch > 0 || weights.link.includes("changes="));
  if (isKept) outbox.keepResult(network);
  else outbox.pending.moving = network;
  noteChange(isKept);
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
