/** A run's history, as the traces that paint/loss-chart.js draws. */

/**
 * @typedef {import("./history.js").Scores} Scores
 * @typedef {import("./history.js").History} History
 */

const CURVE_BUCKETS = 200;
const HEADROOM = 5; // times the loss at epoch 0
const SETS = ["train", "validation", "test"];

/**
 * One score by epoch, thinned. Each stretch keeps its lowest and highest, so no spike is lost.
 * @type {(scores: Scores[], name: string) => {x: number[], y: number[]}}
 */
export function curve(scores, name) {
  const length = Math.ceil(scores.length / CURVE_BUCKETS);
  const kept = new Set([...scores.slice(0, 1), ...scores.slice(-1)]);
  for (let start = 0; start < scores.length; start += length) {
    const stretch = scores.slice(start, start + length);
    kept.add(stretch.reduce((low, each) => (each[name] < low[name] ? each : low)));
    kept.add(stretch.reduce((high, each) => (each[name] > high[name] ? each : high)));
  }
  const rows = [...kept].sort((a, b) => a.epoch - b.epoch);
  return { x: rows.map((row) => row.epoch), y: rows.map((row) => row[name]) };
}

/**
 * One network's curves, with marks at the epoch on show and at its lowest validation loss.
 * @param {History} history
 * @param {Scores | undefined} now
 * @param {string} prefix of the names of its scores and its traces
 */
function tracesOf({ scores, lowest }, now, prefix = "") {
  /** @param {string} set */
  const loss = (set) => `${prefix}${set}_loss`;
  const used = SETS.filter((set) => Number.isFinite(scores[0]?.[loss(set)]));
  const best = lowest[loss("validation")];
  return {
    ...Object.fromEntries(used.map((set) => [prefix + set, curve(scores, loss(set))])),
    [`${prefix}playhead`]: {
      x: SETS.map(() => now?.epoch),
      y: SETS.map((set) => now?.[loss(set)]),
    },
    ...(best && { [`${prefix}lowest`]: { x: [best.epoch], y: [best[loss("validation")]] } }),
  };
}

/**
 * A line from the axis to the top of the curve, where the held-out loss was lowest.
 * @param {History} history
 */
function overfittingMark({ scores, lowest, check }) {
  const name = check?.overfitted;
  if (!name || !lowest[name]) return {};
  const { epoch } = lowest[name];
  const top = scores.reduce((most, row) => Math.max(most, row[name]), 0);
  return { overfitting: { x: [epoch, epoch], y: [0, top] } };
}

/**
 * Every pane's traces. One pane whose loss runs away must not flatten the others' curves.
 * @type {(history: History, now: Scores | undefined, prefixes: string[]) => any}
 */
export function overlaidCurves(history, now, prefixes) {
  const names = prefixes.flatMap((prefix) => SETS.map((set) => `${prefix}${set}_loss`));
  /** @param {Scores} row */
  const worst = (row) => Math.max(...names.map((name) => row[name] || 0));
  const limit = HEADROOM * worst(history.scores[0] ?? {});
  return {
    span: Math.max(100, 1.04 * history.furthest),
    top: history.scores.some((row) => worst(row) > limit) ? limit : null,
    traces: Object.assign({}, ...prefixes.map((prefix) => tracesOf(history, now, prefix))),
  };
}

/**
 * The traces by name, and the last epoch to show.
 * @type {(history: History, previous: Scores[], now: Scores | undefined) => any}
 */
export function lossCurves(history, previous, now) {
  /** @param {Scores} row */
  const worst = (row) => Math.max(...SETS.map((set) => row[`${set}_loss`] || 0));
  const { scores, furthest } = history;
  // A previous run that diverged, or ran far longer, must not flatten this one's curve.
  const span = Math.max(100, 1.04 * furthest, Math.min(previous.at(-1)?.epoch ?? 0, 3 * furthest));
  const top = 2 * scores.reduce((most, row) => Math.max(most, worst(row)), 1);
  const past = previous.filter((row) => row.epoch <= span && !(worst(row) > top));
  const traces = {
    "previous train": curve(past, "train_loss"),
    "previous test": curve(past, "test_loss"),
    ...tracesOf(history, now),
    ...overfittingMark(history),
  };
  return { span, traces };
}

/** @type {(run: import("./run.js").Run) => import("../paint/loss-chart.js").Curves} */
export function curvesOf({ setup, history, previous, frame }) {
  const prefixes = setup?.panes?.map(({ prefix }) => prefix) ?? [];
  return prefixes.length > 1
    ? overlaidCurves(history, frame?.scores, prefixes)
    : lossCurves(history, previous, frame?.scores);
}
