import assert from "node:assert/strict";
import { test } from "node:test";
import { skipBookkeeping } from "../../dashboard/ui/js/dash-internals.js";

test("components hear of a change to the layout, and not of Dash's own lists", () => {
  let [state, tell, heard] = [{ layout: 1, callbacks: 1 }, null, 0];
  const store = { getState: () => state, subscribe: (listener) => (tell = listener) };
  skipBookkeeping(store);
  store.subscribe(() => heard++);
  const counts = [{ callbacks: 2 }, { layout: 2 }, { unknown: 1 }].map((change) => {
    state = { ...state, ...change };
    tell();
    return heard;
  });
  assert.deepEqual(counts, [0, 1, 2]);
});
