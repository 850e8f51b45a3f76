import assert from "node:assert/strict";
import { test } from "node:test";
import * as trainer from "../../dashboard/trainer/js/callbacks.js";
import * as form from "../../dashboard/ui/js/callbacks/form.js";

globalThis.React = {};
const lesson = await import("../../dashboard/course/js/callbacks/lesson.js");

const NO_UPDATE = Symbol("no update");

/** Stands in for Dash, and gives the list of what is then set. */
function during(context) {
  const set = [];
  globalThis.dash_clientside = {
    callback_context: context,
    no_update: NO_UPDATE,
    set_props: (id, props) => set.push([id, props]),
  };
  return set;
}

function press(name) {
  const id = { action: JSON.stringify({ name }) };
  return { prop_id: `${JSON.stringify(id)}.n_clicks`, value: 1 };
}

test("what was typed goes before a button that came with it, and done actions leave the queue", () => {
  const typed = { prop_id: "inbox.data", value: { name: "set", stamp: 7 } };
  during({ triggered: [press("reset"), typed] });
  const queue = [
    { number: 1, name: "undo" },
    { number: 2, name: "go" },
  ];
  const actions = form.queueAction(null, null, null, queue, { done: 1 });
  assert.deepEqual(
    actions.map(({ number, name }) => `${number} ${name}`),
    ["2 go", "3 set", "4 reset"],
  );
});

test("a button that is only drawn is not a press", () => {
  during({ triggered: [{ ...press("reset"), value: null }] });
  assert.equal(form.queueAction(null, null, null, [], { done: 0 }), NO_UPDATE);
});

test("each input that changes gets a number above all before it", () => {
  during({ triggered: [{ prop_id: "b.value" }] });
  assert.deepEqual(form.noteChanges(0, 0, { "a.value": 4, "b.value": 2 }), {
    "a.value": 4,
    "b.value": 5,
  });
});

test("a slider and its box follow each other at a stop, and leave other text to the server", () => {
  const stops = [
    [0, "0.01"],
    [1, "0.1"],
  ];
  const inputs_list = [{ id: "slider" }, { id: "box" }];
  let set = during({ inputs_list, triggered: [{ prop_id: '{"kind":"slider"}.value' }] });
  form.syncSlider(1, "0.01", stops);
  assert.deepEqual(set, [["box", { value: "0.1" }]]);
  set = during({ inputs_list, triggered: [{ prop_id: '{"kind":"typed"}.value' }] });
  form.syncSlider(1, "0.05", stops);
  form.syncSlider(1, "0.01", stops);
  assert.deepEqual(set, [["slider", { value: 0 }]]);
});

test("a step shows the parts that name it, and step 1 is not step 11", async () => {
  during({
    inputs_list: [{ id: "step" }],
    outputs_list: [["1", "11", "1 2"].map((steps) => ({ id: { steps }, property: "hidden" }))],
  });
  globalThis.document = { querySelectorAll: () => [] };
  globalThis.dash_component_api = {
    getLayout: ({ steps }) => ({ props: { hidden: steps === "1" } }),
  };
  const [hidden, count] = await lesson.showStep(0, { marks: Array(11).fill(""), core: 8 }, {});
  assert.deepEqual([hidden, count], [[false, true, NO_UPDATE], "1 of 8"]);
});

test("a link gets the epoch on show, but never that of an earlier run", () => {
  during({});
  const links = { start: 2, usual_epoch: 0, usual: "/p", before: "/p?epoch=", after: "#x" };
  assert.equal(trainer.linkAtEpoch({ start: 2, epoch: 0 }, links), "/p");
  assert.equal(trainer.linkAtEpoch({ start: 2, epoch: 9 }, links), "/p?epoch=9#x");
  assert.equal(trainer.linkAtEpoch({ start: 1, epoch: 9 }, links), NO_UPDATE);
});

test("only a press of Check has a challenge judged", () => {
  during({});
  const [check, reset] = ["CheckChallenge", "Reset"].map((name, i) => ({ name, number: i + 4 }));
  assert.equal(lesson.lastCheck([check, reset]), 4);
  assert.equal(lesson.lastCheck([reset]), NO_UPDATE);
});
