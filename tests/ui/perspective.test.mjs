import assert from "node:assert/strict";
import { test } from "node:test";

import { inPaintingOrder } from "../../dashboard/ui/js/perspective.js";

const mark = (classes, point) => ({ kind: "mark", classes, points: [point] });
const face = (classes, z) => ({
  kind: "face",
  classes,
  points: [-1, 0, 1].map((x) => [x, x ? -1 : 1, z]),
});
const SHAPES = [
  mark("on-top", [0, 0, -1]),
  mark("near foot", [0, -1, 0]),
  mark("far foot", [0, 1, 0]),
  face("above", 0.5),
  face("sheet", 0),
  face("below", -0.5),
];
const painted = (angles) =>
  inPaintingOrder(SHAPES, angles, 100).map(({ index }) => SHAPES[index].classes);

test("what is on the eye's side of the sheet covers it", () => {
  const onSheet = ["sheet", "far foot", "near foot"];
  assert.deepEqual(painted([0, 0.4]), ["below", ...onSheet, "above", "on-top"]);
  assert.deepEqual(painted([0, -0.4]), ["above", ...onSheet, "below", "on-top"]);
});

test("from straight above, x runs to the right and y up the screen", () => {
  const [{ pixels }] = inPaintingOrder([mark("", [1, 0.5, 0])], [0, Math.PI / 2], 100);
  assert.deepEqual(pixels, [[100, -50]]);
});

test("a quarter turn puts the eye at the end of the x axis, where things are larger", () => {
  const [{ pixels }] = inPaintingOrder([mark("", [1, 1, 1])], [Math.PI / 2, 0], 100);
  assert.deepEqual(pixels, [[120, -120]]);
});

test("the height that is named is in the middle of the picture", () => {
  const [{ pixels }] = inPaintingOrder([mark("", [0, 0, 0.4])], [1, 0.5], 100, 0.4);
  assert.deepEqual(pixels[0].map(Math.abs), [0, 0]);
});
