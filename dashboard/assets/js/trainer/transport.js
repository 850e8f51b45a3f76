/** The bar that says what the run is doing: Play, the epoch, the timeline and the state. */

import { make, relabel, setAttribute, setText, showRange } from "../core/dom.js";

const HICCUP = 400; // milliseconds without a frame that are not worth a word

/** @type {Record<string, string>} */
const WORDS = {
  running: "Running",
  paused: "Paused",
  waiting: "Waiting for the server",
  reconnecting: "Reconnecting",
  finished: "Finished",
  dead: "Dead",
  diverged: "Diverged",
};

/** @param {import("./trainer.js").Trainer} trainer */
export function transport(trainer) {
  const { page, run, gate } = trainer;
  const timeline = make("input", {
    type: "range",
    class: "slider",
    min: 0,
    "data-part": "timeline",
    "aria-label": "Timeline",
  });
  timeline.addEventListener("input", () => trainer.seek(timeline.valueAsNumber));
  page.slot("timeline").append(timeline);
  const [state, play, step] = [page.slot("state"), page.button("play"), page.button("step")];
  let lastFed = performance.now();

  function stateName() {
    const hungry = run.goal !== null || (run.playing && !run.queue.length);
    if (!hungry) lastFed = performance.now();
    if (hungry && gate.failures) return "reconnecting";
    if (performance.now() - lastFed > HICCUP) return "waiting";
    if (run.diverged) return "diverged";
    if (!run.outdated && run.check?.status === "dead") return "dead";
    return run.playing ? "running" : run.finished ? "finished" : "paused";
  }

  return () => {
    const name = stateName();
    const travelling = run.seeking && name === "waiting" && (run.goal ?? 0) > run.tape.furthest + 1;
    setAttribute(page.root, "data-state", name);
    const replaying = name === "waiting" && run.epoch > run.tape.furthest;
    setText(state, replaying ? "Replaying" : travelling ? `Training to ${run.goal}` : WORDS[name]);
    if (run.playing) relabel(play, "Pause", "pause-fill");
    else if (travelling) relabel(play, "Stop", "stop-fill");
    else relabel(play, "Play", "play-fill");
    setAttribute(step, "aria-disabled", run.finished);
    page.read("epoch", `${run.epoch}`);
    const at = run.goal !== null && run.goal <= run.tape.furthest ? run.goal : run.epoch;
    setAttribute(timeline, "max", Math.max(run.tape.furthest, run.goal ?? 0));
    showRange(timeline, at, `epoch ${at}`);
  };
}
