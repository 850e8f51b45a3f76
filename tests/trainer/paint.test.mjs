import assert from "node:assert/strict";
import { test } from "node:test";
import { ticks, Viewport } from "../../dashboard/trainer/js/paint/axes.js";
import { layOut, parameterAt } from "../../dashboard/trainer/js/paint/diagram.js";
import { classOf, gridPass } from "../../dashboard/trainer/js/paint/forward.js";
import { margins, traceZero } from "../../dashboard/trainer/js/paint/shading.js";
import { covariances } from "../../dashboard/trainer/js/paint/unit-images.js";
import { StagePlayhead } from "../../dashboard/trainer/js/playback/stage-playhead.js";
import { placeLabels } from "../../dashboard/trainer/js/space/labels.js";
import { classMeans, Projection } from "../../dashboard/trainer/js/space/projection.js";
import { packExact, unpackExact } from "../../dashboard/ui/js/arrays.js";

test("numbers come back exactly", () => {
  const numbers = [0.1, -1e-300, Math.PI];
  assert.deepEqual([...unpackExact(packExact(numbers))], numbers);
});

test("ticks are round, and up is up", () => {
  assert.deepEqual(ticks(-1.2, 1.2, 6), [-1, -0.5, 0, 0.5, 1]);
  assert.deepEqual(ticks(162, 241, 3), [180, 200, 220, 240]);
  const view = new Viewport({ width: 100, height: 100 }, [0, 10, 0, 20], false);
  assert.deepEqual([view.x(10), view.y(20)], [100, 0]);
  assert.deepEqual([view.point([50, 75]), view.point([101, 0])], [[5, 5], null]);
});

test("a grid is a slice through any number of inputs, from the top left", () => {
  const network = { features: ["x1", "x2", "x3"], widths: [3, 1] };
  const plane = { window: [0, 1, 0, 1], axes: [2, 0], fixed: [0, 5, 0] };
  const { scores } = gridPass(network, plane, 2).run([1, 10, 100, 0]);
  assert.deepEqual([...scores[0]], [51, 151, 50, 150]);
});

test("a score of 0 is class 0, and of several the highest wins", () => {
  assert.deepEqual([classOf([[1e-13, 1]], 0), classOf([[1e-13, 1]], 1)], [0, 1]);
  const scores = [[1], [2], [5]].map((row) => Float64Array.from(row));
  assert.deepEqual([classOf(scores, 0), margins(scores, 2)[0], margins(scores, 0)[0]], [2, 3, -4]);
});

test("the boundary is traced where the score passes 0", () => {
  const visited = [];
  const note = (x, y) => visited.push([Math.round(x), y]);
  traceZero({ moveTo: note, lineTo: note }, [-1, 3, -1, 3], { left: 0, top: 0, size: 100 });
  assert.deepEqual(visited.flat(), [25, 0, 25, 100]);
});

test("a click on an edge finds its weight", () => {
  const layout = layOut([2, 3, 1], { width: 500, height: 300 });
  const { from, to } = layout.edges.find(({ name }) => name === "w1.3.2");
  const found = parameterAt(layout, [0.2 * from[0] + 0.8 * to[0], 0.2 * from[1] + 0.8 * to[1]]);
  assert.deepEqual([found.name, found.index], ["w1.3.2", 5]);
});

test("a projection finds the widest direction", () => {
  const projection = new Projection();
  const rows = [
    [1, -1, -1, 1],
    [0, 0, 0, 0],
    [9, 9, -9, -9],
  ].map((it) => Float64Array.from(it));
  projection.update(rows, [0, 4], null);
  assert.ok(Math.abs(projection.directions[0][2]) > 0.999);
  assert.ok(Math.abs(projection.directions[1][0]) > 0.999);
});

test("a tour rests at each stop, and a move passes through its stages", () => {
  globalThis.requestAnimationFrame = () => {};
  const playhead = Object.assign(new StagePlayhead(), { reducedMotion: () => false });
  playhead.stops = [
    [0, 0],
    [0, 4],
    [4, 0],
  ].map((stages) => ({ stages, seconds: 1, dwell: 1 }));
  playhead.jump(1.25);
  assert.equal(playhead.stage, 3);
  playhead.jump(0);
  playhead.toggle();
  let rested = 0;
  while (playhead.advance(0.01)) rested += playhead.position === 1;
  assert.equal(playhead.position, 2);
  assert.ok(rested >= 99 && rested <= 102);
});

test("64 inputs are a square block, and all of the network fits a phone", () => {
  const { units, edges, bundled } = layOut([64, 16, 10], { width: 340, height: 300 }, [44, 14]);
  assert.deepEqual([edges.length, bundled.length], [160, 1024]);
  assert.equal(new Set(units[0].map(({ left }) => left)).size, 8);
  for (const { left, top, size } of units.flat()) {
    assert.ok(size >= 10 && left >= 0 && left + size <= 340 && top + size <= 300);
  }
});

test("each class has its mean, and a pixel its covariance with a unit", () => {
  const [means] = classMeans([Float64Array.of(9, 1, 5, 3)], 1, Float32Array.of(0, 1, 0), 2);
  assert.deepEqual([...means], [2, 5]);
  const [projection, corners] = [
    new Projection(),
    [
      [1, 0, 0],
      [0, 1, 0],
      [0, 0, 1],
      [5, 5, 5],
    ],
  ];
  const rows = corners.map((row) => Float64Array.from(row));
  projection.separate(rows);
  const [x, y] = projection.of(rows);
  assert.ok(Math.abs(Math.hypot(x[0] - x[1], y[0] - y[1]) - Math.SQRT2) < 1e-9);
  const pixels = [Float64Array.of(1, -1), Float64Array.of(-1, 1)];
  assert.deepEqual([...covariances(pixels, Float64Array.of(7, 3))], [2, -2]);
});

test("a label keeps off a neighbouring point, and points that meet share one", () => {
  const neighbour = [118, 83];
  const labels = placeLabels(["A", "B", "C"], [[100, 100], neighbour, [101, 100]]);
  assert.deepEqual(
    labels.map(({ text }) => text),
    ["A, C", "B"],
  );
  assert.ok(Math.hypot(labels[0].at[0] - neighbour[0], labels[0].at[1] - neighbour[1]) >= 24);
});
