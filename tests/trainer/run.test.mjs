import assert from "node:assert/strict";
import { test } from "node:test";
import { curve, lossCurves, overlaidCurves } from "../../dashboard/trainer/js/playback/curves.js";
import { History } from "../../dashboard/trainer/js/playback/history.js";
import { PanePlayback } from "../../dashboard/trainer/js/playback/pane.js";
import { Run } from "../../dashboard/trainer/js/playback/run.js";
import { range } from "../../dashboard/ui/js/arrays.js";
import { checkpoint, pack, reelFor, serve, started, UPDATE } from "./runs.mjs";

function play(run, seconds) {
  for (let frame = 0; frame < 60 * seconds; frame++) {
    run.advance(1 / 60);
    serve(run);
  }
}

test("it plays at its speed, shows every epoch once, and stops at exactly N", () => {
  const run = started({}, 200);
  run.play();
  play(run, 2);
  assert.equal(run.epoch, 120);
  play(run, 2);
  assert.deepEqual([run.epoch, run.playing, run.frame.parameters[0]], [200, false, 200]);
  assert.deepEqual(
    run.history.scores.map(({ epoch }) => epoch),
    range(0, 201),
  );
});

test("a frame that came without weights is on the curve, and a scrub shows an earlier one", () => {
  const run = started();
  run.aim(9);
  const { tag, request } = run.wanted();
  const sent = { shown: [0, 4, 8], parameters: pack([1, 5, 9]) };
  run.receive({ tag, reel: { ...reelFor(request), ...sent } });
  assert.deepEqual([run.history.scores.length, run.frame.parameters[0]], [10, 9]);
  run.seek(7);
  assert.deepEqual([run.epoch, run.frame.parameters[0]], [5, 5]);
  serve(run);
  assert.deepEqual([run.epoch, run.frame.parameters[0]], [7, 7]);
});

test("another run keeps the points that it is not sent again", () => {
  const run = started();
  const { train } = run.setup;
  run.load({ ...UPDATE, setup: { train: null, test: { x: [], y: pack([1]) } }, seek: 0 });
  assert.equal(run.setup.train, train);
  assert.deepEqual([...run.setup.test.y], [1]);
});

test("a reel from before a scrub is dropped, and one sent twice is played once", () => {
  const run = started({ seek: 100 });
  run.play();
  run.advance(0.9);
  const { tag, request } = run.wanted();
  run.receive({ tag, reel: reelFor(request) });
  const queued = run.queue.length;
  run.receive({ tag, reel: reelFor(request) });
  assert.equal(run.queue.length, queued);
  run.seek(10);
  run.receive({ tag, reel: reelFor(request) });
  assert.deepEqual([run.goal, run.queue.length], [10, 0]);
});

test("the run of the step before is not kept as the previous run", () => {
  const run = started({ seek: 100 });
  run.load({ ...UPDATE, keep_until: 40, is_new_step: true });
  assert.deepEqual(run.previous, []);
});

test("a change forgets what came after it, and keeps that as the previous run", () => {
  const run = started({ seek: 100 });
  run.seek(40);
  serve(run);
  run.load({ ...UPDATE, keep_until: 40 });
  assert.deepEqual([run.goal, run.history.furthest, run.previous.at(-1).epoch], [40, 40, 100]);
  assert.equal(run.wanted().request.resume.epoch, 40);
});

test("an experiment plays to its epoch at its own speed, and leaves the speed alone", () => {
  const run = started({ play_to: { epoch: 300, speed: 600 } });
  play(run, 1);
  assert.deepEqual([run.epoch, run.playing, run.speed], [300, false, 60]);
});

test("a run that opens past the last one's stop gets there", () => {
  const run = started({ seek: 300 }, 300);
  run.load({ ...UPDATE, setup: {}, seek: 900 });
  run.limit({ speed: 60, stop: 1000 });
  serve(run);
  assert.equal(run.epoch, 900);
});

test("no scrub goes past the stop", () => {
  const run = started({ seek: 500 });
  run.limit({ speed: 60, stop: 100 });
  run.seek(480);
  serve(run);
  assert.equal(run.linked, 100);
});

test("history stays bounded, and its curve keeps a spike", () => {
  const history = new History();
  for (const epoch of range(0, 20_001)) {
    history.record({ epoch, scores: { epoch, loss: epoch === 12_345 ? 9 : 1 } });
    if (epoch % 50 === 0) history.keep(checkpoint(epoch));
  }
  assert.ok(history.frames.length <= 800 && history.checkpoints.length <= 80);
  const { x, y } = curve(history.scores, "loss");
  assert.ok(x.length <= 402);
  assert.deepEqual([x[y.indexOf(9)], x.at(-1)], [12_345, 20_000]);
});

test("the lowest validation loss is marked, and is found again when the run is cut", () => {
  const history = new History();
  [0.7, 0.5, 0.6, 0.3, 0.3, 0.9].forEach((loss, epoch) => {
    history.record({ epoch, scores: { epoch, train_loss: 0.1 - epoch, validation_loss: loss } });
  });
  const { traces } = lossCurves(history, [], history.scores[5]);
  assert.deepEqual([traces.lowest, "test" in traces], [{ x: [3], y: [0.3] }, false]);
  history.cut(2);
  assert.equal(history.lowest.validation_loss.epoch, 1);
});

test("overfitting is marked where the loss that its check names was lowest, until that is cut", () => {
  const history = new History();
  const mark = () => lossCurves(history, [], undefined).traces.overfitting;
  [0.7, 0.4, 0.6, 0.9].forEach((loss, epoch) => {
    assert.equal(mark(), undefined);
    const check = { epoch, overfitted: epoch === 3 ? "test_loss" : "" };
    history.record({ epoch, scores: { epoch, train_loss: 0.1, test_loss: loss }, check });
  });
  assert.deepEqual(mark(), { x: [1, 1], y: [0, 0.9] });
  history.cut(2);
  assert.equal(mark(), undefined);
});

test("each pane gets its own weights and readouts, and a runaway curve is cut off", () => {
  const pane = (prefix, size) => ({ prefix, network: { size }, readouts: { name: prefix } });
  const setup = { panes: [pane("a_", 1), pane("b_", 2)] };
  const run = { setup, frame: { parameters: Float32Array.of(1, 2, 3) } };
  const second = new PanePlayback({ run, ofFrame: (name) => ({ b_loss: "0.5" })[name] }, 1);
  assert.deepEqual([...second.run.frame.parameters], [2, 3]);
  assert.deepEqual([second.readout("loss"), second.readout("name")], ["0.5", "b_"]);

  const history = new History();
  history.record({ epoch: 0, scores: { epoch: 0, a_train_loss: 1, b_train_loss: 1 } });
  assert.equal(overlaidCurves(history, undefined, ["a_", "b_"]).top, null);
  history.record({ epoch: 1, scores: { epoch: 1, a_train_loss: 0.5, b_train_loss: 1e9 } });
  assert.equal(overlaidCurves(history, undefined, ["a_", "b_"]).top, 5);
});

test("with a short and late reel each second, playback slows and does not stop and go", () => {
  const run = started({}, 100000);
  run.play();
  const moves = range(0, 40).map((tick) => {
    const before = run.playhead;
    for (const _ of range(0, 15)) run.advance(1 / 60);
    if (tick % 4 === 3) {
      const { tag, request } = run.wanted();
      run.noteLatency(1);
      run.receive({ tag, reel: reelFor({ ...request, until: request.resume.epoch + 20 }) });
    }
    return run.playhead - before;
  });
  const settled = moves.slice(16);
  assert.ok(Math.min(...settled) > 3.5 && Math.max(...settled) < 7, `${settled}`); // 5 on average
  assert.ok(run.pace < 0.5);
});

test("one slow reply raises the latency at once, and quick ones lower it by halves", () => {
  const run = new Run();
  run.noteLatency(2);
  assert.equal(run.latency, 2);
  run.noteLatency(1);
  assert.equal(run.latency, 1.5);
});

test("a new stop or speed asks nothing for a frame at rest, and play goes on from it", () => {
  const run = started({ seek: 100 });
  run.limit({ speed: 30, stop: 110 });
  assert.equal(run.goal, null);
  assert.equal(run.wanted().tag.purpose, "extend");
  run.play();
  play(run, 2);
  assert.deepEqual([run.epoch, run.history.scores.length], [110, 111]);
});
