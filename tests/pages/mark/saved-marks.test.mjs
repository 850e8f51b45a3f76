import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Drafts } from "../../../dashboard/course/js/drafts.js";
import { SavedMarks } from "../../../dashboard/mark_tables/saved-marks.js";
import { SafeStorage } from "../../../dashboard/ui/js/storage.js";
import { FakeStorage } from "../../support/fake-storage.mjs";

const [STUDENT, DAY] = ["0123456789abcdef", 86_400_000];

function stored() {
  const browser = new FakeStorage();
  const file = readFileSync(new URL("../../stored/browser-marks.json", import.meta.url));
  for (const [key, text] of Object.entries(JSON.parse(file))) browser.setItem(key, text);
  return new SafeStorage(() => browser);
}

test("stored marks, and a worksheet as it was set, are read", () => {
  const marks = new SavedMarks(stored());
  assert.deepEqual(marks.of("points", [STUDENT, "another"]), {
    [STUDENT]: "4",
    [`${STUDENT}:3`]: "1,5",
  });
  assert.deepEqual(marks.of("comments", [STUDENT]), { [STUDENT]: "Say why." });
  assert.match(new Drafts(stored()).asSet("fedcba9876543210"), /As it was set/);
});

test("a tab takes away only what it had itself", () => {
  const storage = stored();
  const tab = new SavedMarks(storage);
  tab.save("points", { [`${STUDENT}:5`]: "2", other: "1" });
  tab.save("points", {});
  assert.deepEqual(Object.keys(tab.of("points", [STUDENT, "other"])), [STUDENT, `${STUDENT}:3`]);
  assert.equal(storage.keys("foldlab-marks:").length, 1);
});

test("marks are forgotten after sixty days", () => {
  for (const [days, left] of [
    [59, 1],
    [61, 0],
  ]) {
    const storage = stored();
    new SavedMarks(storage, () => 1_798_800_000_000 + days * DAY).forgetOld();
    assert.equal(storage.keys("foldlab-marks:").length, left);
  }
});
