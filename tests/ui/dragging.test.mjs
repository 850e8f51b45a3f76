import assert from "node:assert/strict";
import test from "node:test";
import { DRAGS, snapped } from "../../dashboard/ui/js/dragging.js";

const dragged = (kind, values, from, to) =>
  DRAGS[kind](values, from)(to).map((value) => snapped(value, { min: -180, max: 180, step: 0.01 }));

test("a line slides by its middle, and turns about its middle by an end", () => {
  assert.deepEqual(dragged("line", [0, 0], [0, 0.1], [0.5, 0.9]), [0, 0.5]);
  assert.deepEqual(dragged("line", [0, 0.5], [0.5, 1], [-0.5, 0]), [90, 0]);
});

test("a neuron's boundary follows, and its weights keep their size", () => {
  assert.deepEqual(dragged("neuron", [2, 0, 0], [0, 0], [0.5, 0]), [2, 0, -1]);
  assert.deepEqual(dragged("neuron", [2, 0, 0], [0, 1], [-1, 0]), [0, 2, 0]);
  assert.deepEqual(dragged("neuron", [0, 0, 1], [0, 1], [-1, 0]), [0, 0, 1]);
});

test("a fitted line passes through the pointer", () => {
  assert.deepEqual(dragged("slope", [0, 1], [2, 1], [2, 4]), [1.5, 1]);
  assert.deepEqual(dragged("slope", [2, 1], [0, 1], [0.25, 4]), [2, 3.5]);
});

test("the nearer arrow follows", () => {
  assert.deepEqual(dragged("arrows", [1, 0, 0, 1], [0.1, 0.8], [-1, 0]), [1, 0, -1, 0]);
});

test("a value stays on its slider", () => {
  const slider = { min: -2, max: 2, step: 0.1 };
  assert.deepEqual(
    [9, -0.01, 0.29].map((value) => snapped(value, slider)),
    [2, 0, 0.3],
  );
});
