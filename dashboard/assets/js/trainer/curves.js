/** The loss curves. Plotly takes as long as a whole frame, so they are redrawn a few times a second. */

import { setAttribute } from "../core/dom.js";
import { decimal } from "../core/numbers.js";
import { Plot } from "../core/plot.js";

/** @typedef {import("./tape.js").Losses} Losses */

const EVERY = 330; // milliseconds
const BUCKETS = 200;

/**
 * One column of the losses, thinned. Each stretch keeps its lowest and highest, so no spike is lost.
 * @param {Losses[]} losses
 * @param {1 | 2} column
 */
function line(losses, column) {
  const length = Math.ceil(losses.length / BUCKETS);
  const kept = new Set(losses.slice(0, 1));
  for (let start = 0; start < losses.length; start += length) {
    let [low, high] = [losses[start], losses[start]];
    for (const row of losses.slice(start, start + length)) {
      if (row[column] < low[column]) low = row;
      if (row[column] > high[column]) high = row;
    }
    kept.add(low[0] < high[0] ? low : high).add(low[0] < high[0] ? high : low);
  }
  const rows = [...kept, ...losses.slice(-1).filter((row) => !kept.has(row))];
  return { x: rows.map((row) => row[0]), y: rows.map((row) => row[column]) };
}

/** @param {import("./trainer.js").Trainer} trainer */
export function curves({ page, run }) {
  const plot = new Plot(page.slot("curves"), page);
  const { data, layout } = page.given.trainer.curves;
  let [lastDrawn, due] = [-Infinity, false];

  function draw() {
    [lastDrawn, due] = [performance.now(), false];
    const { tape, ghost, frame, epoch } = run;
    const end = Math.max(100, 1.04 * tape.furthest, ghost.at(-1)?.[0] ?? 0);
    // A ghost that diverged, or ran far longer, must not flatten this run's curve.
    const span = Math.min(end, Math.max(100, 3 * tape.furthest));
    const top =
      2 * tape.losses.reduce((most, [, train, test]) => Math.max(most, train, test || 0), 1);
    const past = ghost.filter(
      ([at, train, test]) => at <= span && !(Math.max(train, test || 0) > top),
    );
    const playhead = {
      x: [epoch, epoch],
      y: run.outdated ? [] : [frame?.scores[0], frame?.scores[1]],
    };
    const points = [
      line(past, 1),
      line(past, 2),
      line(tape.losses, 1),
      line(tape.losses, 2),
      playhead,
    ];
    const [first, last] = [tape.losses[0], tape.losses.at(-1)];
    if (first && last && !run.playing) {
      const [from, to] = [first, last].map(([at, train]) => `${decimal(train)} at epoch ${at}`);
      setAttribute(plot.host, "aria-label", `Training loss went from ${from} to ${to}.`);
    }
    plot.show({
      data: points.map((each, i) => ({ ...data[i], ...each })),
      layout: { ...layout, xaxis: { ...layout.xaxis, range: [0, span] } },
    });
  }

  return () => {
    if (!due) setTimeout(draw, lastDrawn + EVERY - performance.now());
    due = true;
  };
}
