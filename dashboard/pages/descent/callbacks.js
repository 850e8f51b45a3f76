/** The clientside callbacks of panels.py. */

import { prefersReducedMotion } from "../../ui/js/theme.js";

const context = () => dash_clientside.callback_context;

/**
 * @typedef {{first: number, stamp: number, action?: number}} Playing
 * @typedef {{traces: Record<string, Record<string, object>>, words: Record<string, string>, fit: string}} Frame
 * @typedef {{first: number, frames: Frame[], stamp: number | null}} Frames
 * @typedef {{tried: number | null, tried_at: number, for_browser: {stop: string}}} FormState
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
  const { triggered, states_list: states } = context();
  const { set_props: set, no_update: same } = dash_clientside;
  /** @param {string} part */
  const by = (part) => triggered.some(({ prop_id: id }) => id.includes(`"${part}"`));

  /** @type {(end: number, action?: number) => unknown[]} */
  function rest(end, action = playing?.action) {
    if (end !== steps) set(states[0].id, { value: end });
    if (action !== undefined) set(states[4].id, { data: action });
    return [playing ? null : same, playing ? null : same, true, "Play"];
  }
  /** @type {(first: number, end: number, action?: number) => unknown[]} */
  function start(first, end, action) {
    if (prefersReducedMotion() || first === end) return rest(end, action);
    if (end !== steps) set(states[0].id, { value: end });
    return [{ first, stamp: performance.now(), action }, first, false, "Pause"];
  }

  const stop = Number(state.for_browser.stop);
  if (by("rewind") || by("pointer")) return rest(0);
  if (by("one-step")) return rest(Math.min((playhead ?? steps) + 1, mostSteps));
  if (by("play")) return playing ? rest(playhead ?? 0) : start(steps < stop ? steps : 0, stop);
  const isNewExperiment =
    state.tried !== null && ![reached, playing?.action].includes(state.tried_at);
  if (by("state") && isNewExperiment) return start(0, steps, state.tried_at);
  if (!playing || !by("timer") || frames?.stamp !== playing.stamp) return same;
  return (playhead ?? 0) < steps ? [same, (playhead ?? 0) + 1, same, same] : rest(steps);
}

/** @type {(backdrops: Record<string, any> | undefined, frames: Frames | undefined, playhead: number | null) => unknown} */
export function showFrame(backdrops, frames, playhead) {
  const { no_update: same, Patch } = dash_clientside;
  if (!backdrops || !frames) return same;
  const last = frames.frames.length - 1;
  const at = Math.max(0, Math.min((playhead ?? Infinity) - frames.first, last));
  const isLeftOver = (playhead ?? null) === null && frames.stamp; // the paused step is on its way
  if (isLeftOver) return same;
  const { traces, words, fit } = frames.frames[at];
  /** @param {string} name */
  const dataOf = (name) =>
    backdrops[name].data.map((/** @type {any} */ trace) => ({
      ...trace,
      ...traces[name][trace.name],
    }));
  const [graphs, , texts] = context().outputs_list;
  const { scene, ...layout } = backdrops.bowl?.layout ?? {};
  // The bowl is patched, so that its camera stays where it was put.
  const bowl = scene && new Patch().assign(["data"], dataOf("bowl")).merge(["layout"], layout);
  return [
    graphs.map((/** @type {any} */ { id: { name } }) =>
      name in traces ? { data: dataOf(name), layout: backdrops[name].layout } : same,
    ),
    bowl ? bowl.merge(["layout", "scene"], scene).build() : same,
    texts.map((/** @type {any} */ { id }) => words[id.name]),
    words.working,
    fit || same,
  ];
}

const EYE_DISTANCE = 1.38; // in widths of the scene

/** @type {boolean | undefined} */
let webgl;

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** Asking takes a while, so it is done once. */
export const detectWebGl = () => (webgl ??= hasWebGl());

/** A Patch that moves a figure's camera. @param {{angles: number[], width: number, height: number}} camera */
export function aimCamera({ angles: [turn, tilt], width, height }) {
  const far = EYE_DISTANCE * Math.max(1, (1.2 * height) / width);
  const flat = far * Math.cos(tilt);
  const eye = { x: flat * Math.sin(turn), y: -flat * Math.cos(turn), z: far * Math.sin(tilt) };
  return new dash_clientside.Patch().assign(["layout", "scene", "camera"], { eye }).build();
}
