/** Reads a job from test_painter.py, and prints what the browser's code makes of it. */

import { readFileSync } from "node:fs";
import { ForwardPass } from "../../dashboard/trainer/js/paint/forward.js";
import { unpackPoints } from "../../dashboard/trainer/js/paint/markers.js";
import { Camera } from "../../dashboard/trainer/js/space/camera.js";
import { heightOf } from "../../dashboard/trainer/js/space/cut.js";
import { Tracer, unpackModel, unpackStages } from "../../dashboard/trainer/js/space/stages.js";
import { range } from "../../dashboard/ui/js/arrays.js";

/** Where the picture puts each training point at each stage, and how far above the cut that is. */
function drawn(scene) {
  const stops = scene.stages.map((_, stop) => {
    const camera = new Camera({ width: 500, height: 500 }, scene, stop, { angles: [0.3, 0.3] });
    return range(...scene.spans.points).map((column) => camera.point(column));
  });
  return { stops, heights: stops.at(-1).map(heightOf(scene.cut)) };
}

const JOBS = {
  forward: ({ network, parameters, x }) =>
    new ForwardPass(network, x)
      .run(parameters)
      .a.slice(1)
      .flat()
      .map((row) => [...row]),
  points: (sent) => unpackPoints(sent).x.map((row) => [...row]),
  delivered: (sent) => drawn(unpackStages(sent)),
  traced: ({ model, parameters }) => drawn(new Tracer(unpackModel(model), 2).trace(parameters)),
};

const [job, given] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(JOBS[job](given)));
