/** Points, the same everywhere: each class has its own colour and its own shape. */

import { range, unpack, unpackBytes } from "../../../ui/js/arrays.js";
import { contextOf } from "../../../ui/js/canvas.js";
import { themeName, token } from "../../../ui/js/theme.js";
import { amountColour } from "./shading.js";

/** @typedef {{x: Float32Array[], y: Float32Array}} Points a row for each measurement, and labels */
/** Gives the pixel of the point with this index. @typedef {(index: number) => number[]} Place */

/** @param {string | {levels: string, codes: string}} row as dashboard/dense/setup.py packs it */
function unpackRow(row) {
  if (typeof row === "string") return unpack(row);
  const [levels, codes] = [unpack(row.levels), unpackBytes(row.codes)];
  const values = new Float32Array(codes.length);
  for (let i = 0; i < codes.length; i++) values[i] = levels[codes[i]];
  return values;
}

/** @type {(sent: {x: any[], y: string}) => Points} */
export const unpackPoints = ({ x, y }) => ({ x: x.map(unpackRow), y: unpack(y) });

/** Corners at these distances, evenly spaced from an angle. @type {(radii: number[], count: number, turn: number) => number[][]} */
const corners = (radii, count, turn) =>
  Array.from({ length: count }, (_, i) => {
    const [radius, angle] = [radii[i % radii.length], 2 * Math.PI * (turn + i / count)];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });

/** Class 0 is a circle. These are the outlines of classes 1 to 9: a square, a triangle… */
const SHAPES = [
  corners([1.27], 4, 1 / 8),
  corners([1.45], 3, 0),
  corners([1.3], 4, 0),
  corners([1.45], 3, 1 / 2),
  corners([1.6, 0.7], 10, 0),
  corners([1.6, 0.6], 8, 0),
  corners([1.6, 0.6], 8, 1 / 8),
  corners([1.45], 3, 1 / 4),
  corners([1.45], 3, 3 / 4),
];

const CROWD = 600; // points

/** @type {Map<string, HTMLCanvasElement>} */
const images = new Map();

/**
 * Copying a picture of a small shape takes a fraction of the time of drawing it.
 * @param {Context} ctx
 * @param {unknown[]} look all that its picture depends on, besides its reach
 * @param {number} reach from its middle
 * @param {(ctx: Context) => void} draw it, around (0, 0)
 * @returns {(pixel: number[]) => void} which puts a copy there
 */
function copier(ctx, look, reach, draw) {
  const ratio = ctx.getTransform().a;
  const half = Math.ceil(ratio * reach);
  const key = [...look, reach.toFixed(1), ratio, themeName()].join();
  let image = images.get(key);
  if (!image) {
    image = Object.assign(document.createElement("canvas"), { width: 2 * half, height: 2 * half });
    contextOf(image).setTransform(ratio, 0, 0, ratio, half, half);
    draw(contextOf(image));
    images.set(key, image);
  }
  const side = (2 * half) / ratio;
  return ([x, y]) => ctx.drawImage(image, x - side / 2, y - side / 2, side, side);
}

/**
 * Smaller in a crowd and in a small picture.
 * @param {number} count
 * @param {number} side of the picture, in pixels
 */
export const markerRadius = (count, side) =>
  (count <= 12 ? 7 : count <= 48 ? 4.4 : count <= CROWD ? 3.3 : 2) *
  Math.min(1.35, Math.max(0.6, side / (count <= 48 ? 280 : 400)));

/**
 * @param {Context} ctx
 * @param {ArrayLike<number>} labels
 * @param {Place} place
 * @param {number} radius
 * @param {{hollow?: boolean, dotted?: boolean, graded?: boolean, ink?: string}} look graded labels
 *   are amounts, not classes. With `ink`, a token, all are circles of that colour.
 */
export function drawMarkers(ctx, labels, place, radius, look = {}) {
  const { hollow = false, dotted = false, graded = false, ink = "" } = look;
  if (labels.length > CROWD && !graded && !ink) {
    const copiers = range(0, SHAPES.length + 1).map((label) =>
      copier(ctx, [label, hollow, dotted], 1.6 * radius + 1, (own) =>
        drawMarkers(own, [label], () => [0, 0], radius, look),
      ),
    );
    for (let i = 0; i < labels.length; i++) copiers[labels[i]](place(i));
    return;
  }
  const hasEdge = hollow || radius > 2;
  ctx.lineWidth = hollow ? 1.2 : 0.8;
  ctx.strokeStyle = token(graded ? "muted" : "surface");
  const inks = range(0, SHAPES.length + 1).map((label) => token(ink || `class-${label}-ink`));
  for (let i = 0; i < labels.length; i++) {
    const [[x, y], label] = [place(i), labels[i]];
    const colour = graded ? amountColour(label) : inks[ink ? 0 : label];
    const shape = !ink && SHAPES[graded ? Math.sign(label) - 1 : label - 1];
    ctx.beginPath();
    if (shape) for (const [dx, dy] of shape) ctx.lineTo(x + radius * dx, y + radius * dy);
    else ctx.arc(x, y, radius, 0, 2 * Math.PI);
    ctx.closePath();
    ctx.fillStyle = colour;
    if (hollow) ctx.strokeStyle = colour;
    else ctx.fill();
    if (hasEdge) ctx.stroke();
    if (dotted) ctx.fillRect(x - radius / 3, y - radius / 3, radius / 1.5, radius / 1.5);
  }
}

/**
 * @param {Context} ctx
 * @param {number[]} pixel
 * @param {number} radius
 * @param {string} colour a token
 */
function drawRing(ctx, [x, y], radius, colour, width = 1.2) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.strokeStyle = token(colour);
  ctx.lineWidth = width;
  ctx.stroke();
}

/**
 * Ring the wrong points: more faintly when they are so many as to hide the classes.
 * @param {Context} ctx
 * @param {number[][]} pixels
 * @param {number} radius of a marker
 */
export function ringWrong(ctx, pixels, radius) {
  ctx.globalAlpha = Math.min(1, Math.max(0.3, 30 / pixels.length));
  const ring = radius * 1.3 + 1.6;
  pixels.forEach(copier(ctx, ["ring"], ring + 1, (own) => drawRing(own, [0, 0], ring, "wrong")));
  ctx.globalAlpha = 1;
}

/**
 * The mark of a point that is being followed: a ring with cross hairs, unlike the ring of a wrong point.
 * @param {Context} ctx
 * @param {number[]} pixel
 */
export function drawCrosshair(ctx, [x, y], radius = 9) {
  drawRing(ctx, [x, y], radius, "surface", 4.5);
  drawRing(ctx, [x, y], radius, "ink", 2);
  ctx.beginPath();
  for (const [dx, dy] of corners([1], 4, 0)) {
    ctx.moveTo(x + dx * radius, y + dy * radius);
    ctx.lineTo(x + dx * (radius + 5), y + dy * (radius + 5));
  }
  ctx.stroke();
}
