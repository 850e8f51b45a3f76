import assert from "node:assert/strict";
import { test } from "node:test";
import { Drafts } from "../../dashboard/course/js/drafts.js";
import { SafeStorage } from "../../dashboard/ui/js/storage.js";
import { FakeStorage } from "../support/fake-storage.mjs";

test("a second draft leaves the first, and the same text is one draft", () => {
  const browser = new FakeStorage();
  let now = 1_800_000_000_000;
  const drafts = new Drafts(new SafeStorage(() => browser), () => now++);
  for (const text of ["one", "two", "one"]) drafts.add(text);
  assert.deepEqual(
    drafts.all.map(({ text }) => text),
    ["one", "two"],
  );
});
