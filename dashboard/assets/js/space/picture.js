/** One frame of a journey: the sheet, the points, and whatever else is marked. */

import { clamp } from "../core/numbers.js";
import { token } from "../core/theme.js";
import { lettering } from "../paint/axes.js";
import { drawPrediction } from "../paint/field.js";
import { drawMarkers, drawSights, markerRadius, ringWrong } from "../paint/markers.js";
import { DUST, gridPass } from "../paint/network.js";
import { Tiles } from "../paint/shading.js";
import { drawBackdrop } from "./backdrop.js";
import { dot, drawCut, heightOf, shadeAmounts, shadeSides, slice } from "./cut.js";
import { Lens, through } from "./lens.js";
import { drawSheet } from "./sheet.js";

/**
 * @typedef {import("../paint/surface.js").Pen} Pen
 * @typedef {import("./journey.js").Journey} Journey
 */

/** @type {WeakMap<Journey, import("../paint/network.js").Pass>} */
const fields = new WeakMap();
const tiles = new Tiles(97);

/** @param {number[]} [span] */
const columns = ([first, end] = [0, 0]) => Array.from({ length: end - first }, (_, i) => first + i);

/**
 * Draw a group of the journey's columns, each pair a segment.
 * @type {(pen: Pen, lens: Lens, span: number[], colour: string, width: number, dash?: number[]) => void}
 */
function drawSegments(pen, lens, span, colour, width, dash = []) {
  const pixels = columns(span).map((column) => lens.at(column));
  pen.save();
  pen.beginPath();
  for (let i = 0; i < pixels.length; i += 2) through(pen, pixels.slice(i, i + 2));
  Object.assign(pen, { strokeStyle: token(colour), lineWidth: width, lineCap: "round" });
  pen.setLineDash(dash);
  pen.stroke();
  pen.restore();
}

/** The prediction under the input plane. @type {(pen: Pen, lens: Lens, journey: Journey) => void} */
function drawField(pen, { view, position }, journey) {
  const { network, window, parameters } = journey;
  const grid = fields.get(journey) ?? gridPass(network, window, tiles.size).run(parameters);
  fields.set(journey, grid);
  const [left, top] = [view.x(window[0]), view.y(window[3])];
  pen.globalAlpha = 0.5 * (1 - 4 * position);
  drawPrediction(pen, tiles, grid, { left, top, size: view.x(window[1]) - left }, true);
  pen.globalAlpha = 1;
}

/** @type {(pen: Pen, lens: Lens, journey: Journey, some: number[], scores: ArrayLike<number> | null) => void} */
function drawPoints(pen, lens, { train, spans, network }, some, scores) {
  const radius = markerRadius(train.y.length, lens.view.size);
  const pixels = some.map((i) => lens.at(spans.points[0] + i));
  drawMarkers(
    pen,
    some.map((i) => train.y[i]),
    (k) => pixels[k],
    radius,
    { graded: network.regression },
  );
  if (!scores || network.regression) return;
  const wrong = pixels.filter((_, k) => scores[some[k]] > DUST !== (train.y[some[k]] === 1));
  ringWrong(pen, wrong, radius);
}

/**
 * The marks are: grid, boundary (the cut, carried to every stage), line, circles and followed.
 * @param {import("../paint/surface.js").Surface} surface
 * @param {Journey} journey
 * @param {number} position
 * @param {import("./lens.js").Framing & {marks: string[]}} options
 */
export function drawSpace(surface, journey, position, { marks, ...framing }) {
  const { spans, stages, cut, train, score } = journey;
  const [pen, lens] = [surface.begin(), new Lens(surface, journey, position, framing)];
  const cutting = clamp(lens.position - stages.length + 2, 0, 1);
  const carried = marks.includes("boundary");
  const solid = lens.depth > 0.5;
  if (!framing.bare) drawBackdrop(pen, lens);
  pen.save();
  if (!lens.depth) lens.view.clip(pen);

  if (carried && lens.position < 0.25) drawField(pen, lens, journey);
  const { regression } = journey.network;
  if (cutting && regression && !solid) shadeAmounts(pen, lens, cut, cutting);
  const edge =
    !cutting || regression ? [] : solid ? slice(lens, cut) : shadeSides(pen, lens, cut, cutting);
  if (marks.includes("grid")) drawSheet(pen, lens, journey, carried ? 1 : cutting);
  for (const label of marks.includes("circles") ? [0, 1] : []) {
    drawSegments(pen, lens, spans[`circle${label}`], `class-${label}-ink`, 2);
  }
  if (carried && !solid) drawSegments(pen, lens, spans.boundary, "boundary", 2.5);
  if (marks.includes("line")) drawSegments(pen, lens, spans.line, "boundary", 2, [8, 7]);

  // In a solid picture, points beyond the cut are seen through it.
  const every = columns([0, train.y.length]);
  const [height, facing] = [heightOf(cut), dot(cut.slice(0, -1), lens.eye)];
  /** @param {number} i */
  const inFront = (i) => !solid || !cutting || height(lens.point(spans.points[0] + i)) * facing > 0;
  const own = carried || cutting > 0.5 ? score.subarray(spans.points[0]) : null;
  const scores = marks.includes("line") ? (journey.lineScores ?? null) : own;
  drawPoints(
    pen,
    lens,
    journey,
    every.filter((i) => !inFront(i)),
    scores,
  );
  drawCut(pen, edge, cutting);
  drawPoints(pen, lens, journey, every.filter(inFront), scores);

  for (const column of marks.includes("followed") ? columns(spans.followed) : []) {
    drawSights(pen, lens.at(column));
    drawLabel(pen, "P", lens.at(column));
  }
  pen.restore();
  return { pen, lens };
}

/** A name beside a point. @type {(pen: Pen, text: string, pixel: number[]) => void} */
export function drawLabel(pen, text, [x, y]) {
  lettering(pen, 14, "ink", 700);
  Object.assign(pen, { strokeStyle: token("surface"), lineWidth: 4, lineJoin: "round" });
  pen.textAlign = "left";
  pen.strokeText(text, x + 12, y - 14);
  pen.fillText(text, x + 12, y - 14);
}
