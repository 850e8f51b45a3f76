import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { EditQueue } from "../../../dashboard/pages/write/edit-queue.js";

let sent, queue;
const answer = (text) => queue.receive({ number: sent.at(-1).number, text, card: 0 });

function type(box, words) {
  queue.add({ do: "fill", box, form: { [box]: [words] } });
  queue.ask();
}

beforeEach(() => {
  sent = [];
  queue = new EditQueue((request) => sent.push(request));
  queue.start({ text: "", card: 0 });
  answer("");
});

test("what is typed while a request is out goes next, from that request's text", () => {
  for (const words of ["a", "ab", "abc"]) type("ask", words);
  assert.equal(sent.length, 2);
  answer("a");
  assert.equal(sent[2].text, "a");
  assert.deepEqual(sent[2].edits, [{ do: "fill", form: { ask: ["abc"] } }]);
});

test("one Undo takes back all that was typed in one box, and Redo brings it again", () => {
  for (const [box, text] of Object.entries({ ask: "a", key: "ak" })) {
    for (const words of [text, `${text}!`]) {
      type(box, words);
      answer(words);
    }
  }
  queue.goBack("undos");
  assert.equal(queue.version.text, "a!");
  queue.goBack("undos");
  assert.equal(queue.version.text, "");
  queue.goBack("redos");
  assert.equal(queue.version.text, "a!");
});

test("an answer about an earlier source does not replace the one that has been typed since", () => {
  queue.replace("one");
  queue.ask();
  queue.replace("two");
  assert.equal(answer("one"), false);
  assert.equal(queue.version.text, "two");
});
