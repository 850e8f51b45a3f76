/** One frame of a staged forward pass: the grid, the points, and whatever else is marked. */

import { clamp, dot, range } from "../../../ui/js/arrays.js";
import { drawLabel, polyline } from "../../../ui/js/canvas.js";
import { token } from "../../../ui/js/theme.js";
import { drawPrediction } from "../paint/field.js";
import { classOf, gridPass } from "../paint/forward.js";
import { drawCrosshair, drawMarkers, markerRadius, ringWrong } from "../paint/markers.js";
import { drawBackdrop } from "./backdrop.js";
import { Camera } from "./camera.js";
import { drawCut, heightOf, shadeAmounts, shadeSides, slice } from "./cut.js";
import { drawGrid } from "./grid.js";

const HANDLES = 0.8; // from the middle of a student's line

/** @type {WeakMap<Stages, ForwardPass>} */
const fields = new WeakMap();

/**
 * Draw a group of the scene's columns, each pair a segment.
 * @type {(ctx: Context, camera: Camera, span: number[], colour: string, width: number, dash?: number[]) => void}
 */
function drawSegments(ctx, camera, span, colour, width, dash = []) {
  const pixels = range(...span).map((column) => camera.at(column));
  ctx.save();
  ctx.beginPath();
  for (let i = 0; i < pixels.length; i += 2) polyline(ctx, pixels.slice(i, i + 2));
  Object.assign(ctx, { strokeStyle: token(colour), lineWidth: width, lineCap: "round" });
  ctx.setLineDash(dash);
  ctx.stroke();
  ctx.restore();
}

/** The prediction under the input plane. @type {(ctx: Context, camera: Camera, scene: Stages) => void} */
function drawField(ctx, { view, position }, scene) {
  const { network, plane, parameters } = scene;
  const { window } = plane;
  const grid = fields.get(scene) ?? gridPass(network, plane, 97).run(parameters);
  fields.set(scene, grid);
  const [left, top] = [view.x(window[0]), view.y(window[3])];
  ctx.globalAlpha = 0.5 * (1 - 4 * position);
  drawPrediction(ctx, grid, { left, top, size: view.x(window[1]) - left }, true);
  ctx.globalAlpha = 1;
}

/** @type {(ctx: Context, camera: Camera, scene: Stages, some: number[], scores: Numbers[] | null) => void} */
function drawPoints(ctx, camera, { train, spans, network }, some, scores) {
  const radius = markerRadius(train.y.length, camera.view.size);
  const pixels = some.map((i) => camera.at(spans.points[0] + i));
  if (scores && !network.regression) {
    const wrong = pixels.filter((_, k) => classOf(scores, some[k]) !== train.y[some[k]]);
    ringWrong(ctx, wrong, radius); // first, or in a crowd they would hide the points
  }
  drawMarkers(
    ctx,
    some.map((i) => train.y[i]),
    (k) => pixels[k],
    radius,
    { graded: network.regression },
  );
}

/**
 * The marks are: grid, boundary (the cut, carried to every stage), line, circles and followed.
 * @param {Context} ctx
 * @param {Size} size
 * @param {Stages} scene
 * @param {number} position
 * @param {import("./camera.js").Framing & {marks: string[], gridWidth?: number, hasPoints?: boolean}} options
 */
export function drawSpace(
  ctx,
  size,
  scene,
  position,
  { marks, gridWidth, hasPoints = true, ...framing },
) {
  const { spans, stages, cut, train } = scene;
  const camera = new Camera(size, scene, position, framing);
  const cutting = clamp(camera.position - stages.length + 2, 0, 1);
  const carried = marks.includes("boundary");
  const solid = camera.depth > 0.5;
  if (!framing.bare) drawBackdrop(ctx, camera);
  ctx.save();
  if (!camera.depth) camera.view.clip(ctx);

  if (carried && hasPoints && camera.position < 0.25) drawField(ctx, camera, scene);
  const { regression } = scene.network;
  if (cut && cutting && regression && !solid) shadeAmounts(ctx, camera, cut, cutting);
  const edge =
    !cut || !cutting || regression
      ? []
      : solid
        ? slice(camera, cut)
        : shadeSides(ctx, camera, cut, cutting, scene.sides);
  if (marks.includes("grid") && spans.grid[1])
    drawGrid(ctx, camera, scene, carried && hasPoints ? 1 : cutting, gridWidth);
  for (const label of marks.includes("circles") ? [0, 1] : []) {
    drawSegments(ctx, camera, spans[`circle${label}`], `class-${label}-ink`, 2);
  }
  if (carried && !solid) drawSegments(ctx, camera, spans.boundary, "boundary", 2.5);
  if (marks.includes("line")) drawSegments(ctx, camera, spans.line, "boundary", 2, [8, 7]);

  // In a solid picture, points beyond the cut are seen through it.
  const every = range(0, hasPoints ? train.y.length : 0);
  const [height, facing = 0] = cut ? [heightOf(cut), dot(cut.slice(0, -1), camera.eye)] : [];
  /** @param {number} i */
  const inFront = (i) =>
    !solid || !cutting || !height || height(camera.point(spans.points[0] + i)) * facing > 0;
  const own = scene.scores.map((row) => row.subarray(spans.points[0]));
  const judged = carried || cutting > 0.5 ? own : null;
  const scores = marks.includes("line") ? scene.line_scores : judged;
  drawPoints(
    ctx,
    camera,
    scene,
    every.filter((i) => !inFront(i)),
    scores,
  );
  drawCut(ctx, edge, cutting);
  drawPoints(ctx, camera, scene, every.filter(inFront), scores);

  for (const column of marks.includes("followed") ? range(...spans.followed) : []) {
    drawCrosshair(ctx, camera.at(column));
    drawLabel(ctx, "P", camera.at(column));
  }
  ctx.restore();
  return camera;
}

/**
 * A student's own cut through a flat picture, with the points that it gets wrong.
 * @type {(ctx: Context, camera: Camera, scene: Stages, line: number[]) => void}
 */
export function drawOwnLine(ctx, camera, { train, spans }, line) {
  const places = range(...spans.points).map((column) => camera.point(column));
  const wrong = places.filter((place, i) => +(heightOf(line)(place) > 0) !== train.y[i]);
  drawCut(ctx, shadeSides(ctx, camera, line, 1), 1);
  const pixels = wrong.map((place) => camera.pixel(place));
  ringWrong(ctx, pixels, markerRadius(train.y.length, camera.view.size));
  const [w1, w2, b] = line;
  Object.assign(ctx, { fillStyle: token("surface"), strokeStyle: token("accent"), lineWidth: 3 });
  for (const along of [-HANDLES, 0, HANDLES]) {
    const [x, y] = camera.pixel([-b * w1 - along * w2, -b * w2 + along * w1]);
    ctx.beginPath();
    ctx.arc(x, y, along ? 9 : 6, 0, 2 * Math.PI);
    ctx.fill();
    ctx.stroke();
  }
}
