/** What the server sends about a run, and how it is unpacked. */

import { unpack, unpackExact } from "../../../ui/js/arrays.js";
import { unpackPoints } from "../paint/markers.js";

/**
 * @typedef {import("./history.js").Frame} Frame
 * @typedef {import("./history.js").Checkpoint} Checkpoint
 *
 * @typedef {object} SetupParts with a Model's, all that stays the same through a run
 * @property {Points} validation
 * @property {Points} test
 * @property {{names: string[], window: number[]}} axes the plane's, in the data's own units
 * @property {string} held what the plane holds fixed, in words
 * @property {{symbol: string, title: string, label: string}[][]} units by layer
 * @property {number} inputs how many measurements a point has
 * @property {string[]} classes
 * @property {number[]} image if the inputs are pixels, one example's, from 0 to 1
 * @property {number} frame_rate
 * @property {import("./history.js").Texts} readouts
 * @property {any[]} [panes] a comparison has a Setup for each, and else only the two above
 * @typedef {import("../space/stages.js").Model & SetupParts} Setup
 *
 * @typedef {object} Reel as dashboard/playback/reels.py makes it
 * @property {number[]} epochs
 * @property {number[]} shown
 * @property {string} parameters
 * @property {Record<string, string>} scores
 * @property {Record<string, any[]>} readouts
 * @property {import("./history.js").Check[]} checks
 * @property {Checkpoint | null} arrival
 * @property {Checkpoint} resume
 *
 * @typedef {object} RunUpdate as dashboard/trainer/run_updates.py makes it
 * @property {string} link
 * @property {number} start
 * @property {number} revision
 * @property {number} action
 * @property {any} setup given when it is another run altogether
 * @property {number | null} keep_until
 * @property {number | null} seek
 * @property {{epoch: number, speed: number} | null} play_to
 * @property {boolean} pause
 * @property {boolean} offers_undo
 * @property {boolean} undoes
 * @property {boolean} is_new_step
 * @property {number[]} live_epochs
 * @property {Reel | null} reel
 * @property {Reel | null} preview
 */

/** @type {(reel: Reel) => Frame[]} */
export function framesOf({ epochs, shown, parameters, scores, readouts, checks }) {
  const weights = unpack(parameters);
  const size = weights.length / shown.length;
  const sent = new Map(shown.map((i, at) => [i, weights.slice(at * size, (at + 1) * size)]));
  const numbers = Object.keys(scores).map((name) => ({ name, row: unpackExact(scores[name]) }));
  return epochs.map((epoch, i) => ({
    epoch,
    parameters: sent.get(i) ?? new Float32Array(),
    isForCurves: !sent.has(i),
    scores: { epoch, ...Object.fromEntries(numbers.map(({ name, row }) => [name, row[i]])) },
    readouts: Object.fromEntries(Object.entries(readouts).map(([name, row]) => [name, row[i]])),
    check: checks.find((check) => check.epoch === epoch) ?? null,
  }));
}

/** Points that are null are as they were `before`. @type {(sent: any, before?: any) => Setup} */
export function unpackSetup(sent, before) {
  if (sent.panes)
    return { ...sent, panes: sent.panes.map((/** @type {any} */ pane) => unpackSetup(pane)) };
  const sets = ["train", "validation", "test"]
    .filter((name) => name in sent)
    .map((name) => [name, sent[name] ? unpackPoints(sent[name]) : before[name]]);
  return { ...sent, ...Object.fromEntries(sets) };
}
