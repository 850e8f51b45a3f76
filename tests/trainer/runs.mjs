/** Runs to test, and a server for them. */

import { Run } from "../../dashboard/trainer/js/playback/run.js";
import { packExact, range } from "../../dashboard/ui/js/arrays.js";

export const checkpoint = (epoch) => ({
  epoch,
  batch: 0,
  steps: epoch,
  parameters: "",
  diverged: null,
});
export const pack = (numbers) =>
  Buffer.from(Float32Array.from(numbers).buffer).toString("base64url");

/** As the server would answer, for a network whose one weight is its epoch. */
export function reelFor({ resume, first, until }) {
  const start = resume?.epoch ?? 0;
  const epochs = range(resume && start !== first ? start + 1 : start, until + 1);
  return {
    epochs,
    shown: [...epochs.keys()],
    parameters: pack(epochs),
    scores: { train_loss: packExact(epochs) },
    readouts: {},
    checks: [{ epoch: first, status: "ok" }],
    arrival: first === null ? null : checkpoint(first),
    resume: checkpoint(until),
  };
}

export function serve(run) {
  for (let wanted = run.wanted(); wanted; wanted = run.wanted()) {
    run.receive({ tag: wanted.tag, reel: reelFor(wanted.request) });
  }
}

export const UPDATE = { setup: null, keep_until: null, seek: null, play_to: null, reel: null };

export function started(more = {}, stop = 1000) {
  const [run, points] = [new Run(), { x: [], y: "" }];
  run.limit({ speed: 60, stop });
  run.load({ ...UPDATE, setup: { train: points, test: points }, seek: 0, ...more });
  serve(run);
  return run;
}
