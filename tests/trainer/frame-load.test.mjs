import assert from "node:assert/strict";
import test from "node:test";
import { Animation } from "../../dashboard/trainer/js/playback/animation.js";
import { FrameLoad, frameLoad } from "../../dashboard/trainer/js/playback/frame-load.js";
import { Grid } from "../../dashboard/trainer/js/playback/grid.js";

const repeat = (count, action) => Array.from({ length: count }, (_, i) => action(i));

test("frameLoad rises with slow frames, not with a hitch, and falls when they are quick again", () => {
  const own = new FrameLoad();
  repeat(200, (i) => own.note(i % 20 ? 6 : 300));
  assert.equal(own.level, 0);
  repeat(40, () => own.note(30));
  assert.equal(own.level, 3);
  repeat(400, () => own.note(2));
  assert.equal(own.level, 0);
});

test("under frameLoad a moving field is coarser, and a paused one is as fine as ever", () => {
  const network = { features: ["x1", "x2"], widths: [2, 1], activation: "tanh", size: 3 };
  const setup = { network, plane: { window: [-1, 1, -1, 1], axes: [0, 1], fixed: [0, 0] } };
  const samples = (level, isMoving) => {
    frameLoad.level = level;
    return new Grid().of({ setup, frame: { parameters: [1, 2, 3] } }, isMoving).scores[0].length;
  };
  assert.ok(samples(3, true) < samples(0, true) / 4);
  assert.equal(samples(3, false), samples(0, false));

  const [grid, run] = [new Grid(), { setup, frame: { parameters: [1, 2, 3] } }];
  assert.equal(grid.of(run, false), grid.of(run, true), "a fine one is not made coarse again");
});

test("readouts skip frames while it moves, and show the last one when it stops", () => {
  globalThis.requestAnimationFrame = () => {};
  globalThis.MessageChannel = class {
    port1 = {};
    port2 = { postMessage() {} };
  };
  const animation = new Animation();
  const seen = { main: [], side: [], readouts: [] };
  let frame = 0;
  animation.advance = () => {
    animation.dirty = true;
    return ++frame < 27;
  };
  for (const name in seen) animation.subscribers[name].subscribe(() => seen[name].push(frame));
  frameLoad.level = 3;
  repeat(27, (i) => animation.paint(17 * i));
  assert.equal(seen.main.length, 27);
  assert.deepEqual(seen.readouts, [1, 5, 10, 15, 20, 25, 27]);
  assert.deepEqual(seen.side, [1, 6, 11, 16, 21, 26, 27]);
});
