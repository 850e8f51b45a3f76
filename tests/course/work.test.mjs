import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { Drafts } from "../../dashboard/course/js/drafts.js";
import { answerTo, countAnswers, MAX_TRIES } from "../../dashboard/course/js/work-record.js";
import { LONGEST_GAP, WorkStore } from "../../dashboard/course/js/work-store.js";
import { SafeStorage } from "../../dashboard/ui/js/storage.js";
import { FakeStorage } from "../support/fake-storage.mjs";

globalThis.crypto ??= (await import("node:crypto")).webcrypto;
const STORED = JSON.parse(readFileSync(new URL("../stored/browser-work.json", import.meta.url)));

class FullStorage extends FakeStorage {
  setItem() {
    throw new Error("QuotaExceededError");
  }
}

let browser, now;
const safe = (storage) => new SafeStorage(() => storage);
const openTab = (tab = new FakeStorage()) => new WorkStore(safe(browser), safe(tab), () => now);
const choose = (work, answer) => work.addTry({ lesson: "/xor", question: 1, answer });
const chosen = (work) => answerTo(work.record, "/xor", 1).tries.map(({ answer }) => answer);

beforeEach(() => {
  browser = new FakeStorage();
  now = 1_800_000_000_000;
});

test("a new tab offers what it finds, and shows none of it", () => {
  const first = openTab();
  first.setName("Student One");
  choose(first, "2");
  const second = openTab();
  assert.deepEqual([second.owner, chosen(second)], [null, []]);
  second.goOn(second.found[0].owner);
  second.setName("Student Two");
  assert.deepEqual([second.record.name, chosen(second)], ["Student One", ["2"]]);
});

test("a tab keeps its owner through a reload, but not if it is reopened later", () => {
  const tab = new FakeStorage();
  const before = openTab(tab);
  choose(before, "2");
  before.suspend();
  const reloaded = openTab(tab);
  assert.deepEqual(chosen(reloaded), ["2"]);
  reloaded.suspend();
  now += LONGEST_GAP;
  assert.equal(openTab(tab).owner, null);
});

test("two tabs add to one record, and clearing in one clears the other", () => {
  const first = openTab();
  choose(first, "1");
  const second = openTab();
  second.goOn(first.owner);
  choose(second, "2");
  choose(first, "3");
  assert.deepEqual(chosen(first), ["1", "2", "3"]);
  first.clear();
  choose(second, "4");
  assert.deepEqual(chosen(second), ["4"]);
});

test("the first try outlasts any number of later ones", () => {
  const work = openTab();
  for (let count = 0; count < MAX_TRIES + 5; count++) choose(work, `${count}`);
  assert.deepEqual([chosen(work).length, ...chosen(work).slice(0, 2)], [MAX_TRIES, "0", "6"]);
});

test("work that cannot be saved stays in memory, and says so", () => {
  browser = new FullStorage();
  const work = openTab();
  choose(work, "2");
  assert.deepEqual([chosen(work), work.isSaved], [["2"], false]);
});

for (const [release, stored] of Object.entries(STORED)) {
  test(`what ${release} stored opens whole`, () => {
    Object.assign(browser, stored);
    const [{ record }] = openTab().found;
    assert.equal(record.name, "Student One");
    assert.equal(countAnswers(record), 3);
    assert.deepEqual(answerTo(record, "/descent", 1).tries, [{ answer: "?w=1.3", met: true }]);
    assert.match(new Drafts(safe(browser)).all[0].text, /title: My draft/);
  });
}

test("a full browser keeps what 2.0.0 stored until there is room to carry it over", () => {
  browser = Object.assign(new FullStorage(), STORED["2.0.0"]);
  assert.equal(openTab().found[0].record.name, "Student One");
  assert.equal(new Drafts(safe(browser)).all.length, 1);
  assert.deepEqual({ ...browser }, STORED["2.0.0"]);
});
