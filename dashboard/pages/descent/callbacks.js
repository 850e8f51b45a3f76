/** The clientside callbacks of panels.py. */

import { prefersReducedMotion } from "../../ui/js/theme.js";

const context = () => dash_clientside.callback_context;

/**
 * @typedef {{first: number, stamp: number, step?: string, action?: number}} Playing
 * @typedef {{charts: Record<string, string>, words: Record<string, string>, balls: object[]}} Frame
 * @typedef {{first: number, frames: Frame[], stamp: number | null}} Frames
 * @typedef {{tried: number | null, tried_at: number, texts: {step?: string}, for_browser: {stop: string}}} FormState
 */

/**
 * Play sets the steps to where it stops, and the playhead then catches up with them, a tick a step.
 * @param {any[]} values three buttons, the Interval, the pointers, and then the seven named below
 */
export function driveDescent(...values) {
  /** @type {[FormState, number, Playing | null, number | null, Frames | undefined, number | null, number]} */
  const [state, steps, playing, playhead, frames, reached, mostSteps] = /** @type {any} */ (
    values.slice(5)
  );
  const { step } = state.texts;
  const { triggered, states_list: states } = context();
  const { set_props: set, no_update: same } = dash_clientside;
  /** @param {string} part */
  const by = (part) => triggered.some(({ prop_id: id }) => id.includes(`"${part}"`));

  // As an Output it would have Dash hold a picture's request behind each tick, and then the form's.
  const setPlaying = (/** @type {Playing | null} */ data) => set(states[1].id, { data });

  function stopPlaying() {
    if (playing) setPlaying(null);
    return [playing ? null : same, true, "Play"];
  }
  /** @type {(end: number, action?: number) => unknown[]} */
  function rest(end, action = playing?.action) {
    if (end !== steps) set(states[0].id, { value: end });
    if (action !== undefined) set(states[4].id, { data: action });
    return stopPlaying();
  }
  /** @type {(first: number, end: number, action?: number) => unknown[]} */
  function start(first, end, action) {
    if (prefersReducedMotion() || first === end) return rest(end, action);
    if (end !== steps) set(states[0].id, { value: end });
    setPlaying({ first, stamp: performance.now(), step, action });
    return [first, false, "Pause"];
  }

  const stop = Number(state.for_browser.stop);
  if (by("rewind") || by("pointer")) return rest(0);
  if (by("one-step")) return rest(Math.min((playhead ?? steps) + 1, mostSteps));
  if (by("play")) return playing ? rest(playhead ?? 0) : start(steps < stop ? steps : 0, stop);
  const isNewExperiment =
    state.tried !== null && ![reached, playing?.action].includes(state.tried_at);
  if (by("state") && isNewExperiment) return start(0, steps, state.tried_at);
  if (playing && playing.step !== step) return stopPlaying();
  if (!playing || !by("timer") || !frames || frames.stamp !== playing.stamp) return same;
  const last = frames.first + frames.frames.length - 1; // a path that diverges ends early
  return (playhead ?? 0) < last ? [(playhead ?? 0) + 1, same, same] : rest(steps);
}

/** @type {(backdrops: Record<string, any> | undefined, frames: Frames | undefined, playhead: number | null) => unknown} */
export function showFrame(backdrops, frames, playhead) {
  const { no_update: same } = dash_clientside;
  if (!backdrops || !frames) return same;
  const last = frames.frames.length - 1;
  const at = Math.max(0, Math.min((playhead ?? Infinity) - frames.first, last));
  const isLeftOver = (playhead ?? null) === null && frames.stamp; // the paused step is on its way
  if (isLeftOver) return same;
  const { charts, words, balls } = frames.frames[at];
  /** @param {string} name */
  const whole = (name) => charts[name]?.replace("<!--backdrop-->", () => backdrops[name]) ?? same;
  const [plots, , texts] = context().outputs_list;
  const { bowl } = backdrops;
  return [
    plots.map((/** @type {any} */ { id }) => whole(id.name)),
    bowl ? { ...bowl, shapes: [...bowl.shapes, ...balls] } : same,
    texts.map((/** @type {any} */ { id }) => words[id.name]),
    words.working,
  ];
}
