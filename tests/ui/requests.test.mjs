import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { LatestRequest } from "../../dashboard/ui/js/requests.js";

let held, now, timers, sent, request;

/** A clock that moves only when told to. */
function pass(milliseconds) {
  const end = now + milliseconds;
  for (;;) {
    const due = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)[0];
    if (!due) break;
    timers.delete(due);
    now = due.at;
    due.run();
  }
  now = end;
}

function change(input) {
  const newest = Math.max(0, ...Object.values(request.changes));
  request.changes = { ...request.changes, [input]: newest + 1 };
  request.poll();
}

function answer(more = {}) {
  request.receive({ number: sent.at(-1).number, ...more });
  pass(0);
}

beforeEach(() => {
  [held, now, timers, sent] = [{}, 0, new Set(), []];
  globalThis.setTimeout = (run, wait) => [...timers.add({ run, at: now + wait })].at(-1);
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  request = new LatestRequest(
    (each) => sent.push(each),
    () => {},
    8000,
    (input) => held[input],
  );
});

test("one request is in flight, and what changed meanwhile goes next, newest last", () => {
  for (const input of ["a", "c", "b", "c"]) change(input);
  assert.equal(sent.length, 1);
  answer();
  assert.deepEqual(sent[1].triggers, ["b", "c"]);
  answer();
  assert.equal(sent.length, 2);
});

test("a late result is stale until it comes", () => {
  change("a");
  pass(300);
  assert.equal(request.status.stale, false);
  pass(400);
  assert.equal(request.status.stale, true);
  answer();
  assert.equal(request.status.stale, false);
});

test("a request that times out is sent again, and its old reply is dropped", () => {
  change("a");
  pass(8500);
  assert.deepEqual(sent[1].triggers, ["a"]);
  request.receive({ number: 1 });
  assert.equal(request.status.failing, true);
  answer();
  assert.equal(request.status.failing, false);
});

test("a refusal stays, with the result stale, until other inputs are answered", () => {
  change("a");
  answer({ refusal: "No." });
  pass(60_000);
  assert.deepEqual([sent.length, request.status.stale, request.status.refusal], [1, true, "No."]);
  change("a");
  answer();
  assert.equal(request.status.refusal, "");
});

test("a busy server is asked again after its rest, and a body too large is not", () => {
  change("a");
  answer({ busy: true, rest: 3 });
  pass(2900);
  assert.equal(sent.length, 1);
  pass(200);
  request.fail(413);
  pass(60_000);
  assert.equal(sent.length, 2);
  assert.match(request.status.refusal, /limit/);
});

test("nothing is asked while it is not wanted", () => {
  request.wanted = false;
  change("tick");
  assert.equal(sent.length, 0);
  request.wanted = true;
  request.poll();
  assert.equal(sent.length, 1);
});

test("an input that the answer itself set is not asked about, until it is moved", () => {
  change("step");
  answer({ expected: { slider: 3 } });
  held.slider = 3;
  change("slider");
  assert.equal(sent.length, 1);
  assert.equal(request.isBehind, false);
  held.slider = 4;
  change("slider");
  held.slider = 3;
  change("slider");
  request.fail();
  pass(1000);
  assert.equal(sent.length, 3); // the server may have had the 4
});

test("of a record, only the fields that the answer names must be as expected", () => {
  change("step");
  answer({ expected: { weights: { epoch: 5 } } });
  held.weights = { epoch: 5, parameters: "AAAA" };
  change("weights");
  assert.equal(sent.length, 1);
  held.weights = null;
  change("weights");
  assert.equal(sent.length, 2);
});

test("an urgent input takes the place of a request about others, but waits for one about itself", () => {
  request.urgent = "step";
  for (const input of ["slider", "step", "step"]) change(input);
  assert.deepEqual(
    sent.map(({ triggers }) => triggers),
    [["slider"], ["slider", "step"]],
  );
  request.receive({ number: sent[0].number });
  pass(0);
  assert.equal(sent.length, 2);
  answer();
  assert.deepEqual(sent[2].triggers, ["step"]);
});
