import assert from "node:assert/strict";
import { test } from "node:test";
import { nextMove, ownText } from "../../dashboard/course/js/own-work.js";

/** Each state is written "saved/shown". */
function move(...states) {
  const [before, now] = states.map((state) => {
    const [saved, shown] = state.split("/");
    return { saved, shown };
  });
  return nextMove(before, now, (text) => !["", "names"].includes(text));
}

test("only a student's own settings are kept", () => {
  assert.equal(ownText({ step: "2", words: "a" }, ["words", "things"]), '{"words":"a"}');
  assert.equal(ownText({ step: "2" }, ["words"]), "");
});

test("a change on the page is saved, and one from another tab or the class is opened", () => {
  assert.equal(move("/", "/first"), "save");
  assert.equal(move("first/first", "first/second"), "save");
  assert.equal(move("/", "first/"), "open");
  assert.equal(move("first/first", "second/first"), "open");
});

test("another person's link neither replaces saved work nor is replaced by it", () => {
  assert.equal(move("/", "mine/theirs"), null);
  assert.equal(move("mine/theirs", "mine/changed"), null);
  assert.equal(move("mine/theirs", "newer/theirs"), null);
});

test("work that came in a link is not saved by changing it, but a link's choices are", () => {
  assert.equal(move("/theirs", "/changed"), null);
  assert.equal(move("/names", "/first"), "save");
});
