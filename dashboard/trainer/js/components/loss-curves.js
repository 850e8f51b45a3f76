/** The loss curves, which grow as the run plays. */

import { h, useCanvas } from "../../../ui/js/hooks.js";
import { drawLossChart, linesOf } from "../paint/loss-chart.js";
import { curvesOf } from "../playback/curves.js";
import { frameLoad } from "../playback/frame-load.js";
import { usePlayback } from "./player.js";

/** At each level of frameLoad, the milliseconds between paintings. A long curve is slow to draw. */
const PLAYING_GAPS = [100, 250, 500, 1000];

/** @param {import("../paint/loss-chart.js").Curves} curves */
function nameOf(curves) {
  const ends = linesOf(curves).map(([name, { x }]) => `${name.replace("_", " ")} to ${x.at(-1)}`);
  return `The losses, by epoch: ${ends.join(", ")}`;
}

/** @param {Props<{marks_overfitting: boolean}>} props */
export function LossCurves({ marks_overfitting: marksOverfitting }) {
  const playback = usePlayback();
  const [pointer, setPointer] = React.useState(/** @type {number | null} */ (null));
  const paintedAt = React.useRef(0);
  const { ref, canvases, locate } = useCanvas(
    (layer, size) => {
      const { run } = playback;
      const gap = run.playing ? PLAYING_GAPS[frameLoad.level] : 0;
      if (performance.now() - paintedAt.current < gap) return;
      paintedAt.current = performance.now();
      const curves = curvesOf(run);
      if (!marksOverfitting) delete curves.traces.overfitting;
      drawLossChart(layer(), size, curves, pointer);
      ref.current.setAttribute("aria-label", nameOf(curves));
    },
    [playback],
    1,
    "side",
  );
  const handlers = {
    onPointerMove: (/** @type {PointerEvent} */ event) => setPointer(locate(event)[0]),
    onPointerLeave: () => setPointer(null),
  };
  const attributes = { ref, role: "img", "aria-label": "The losses, by epoch" };
  return h("div", { className: "loss-curves result", ...attributes, ...handlers }, canvases);
}
