import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { answerTo } from "../../dashboard/course/js/work-record.js";
import { WorkStore } from "../../dashboard/course/js/work-store.js";
import { Outbox } from "../../dashboard/live_class/js/outbox.js";
import { SafeStorage } from "../../dashboard/ui/js/storage.js";
import { FakeStorage } from "../support/fake-storage.mjs";

globalThis.crypto ??= (await import("node:crypto")).webcrypto;
const STORED = JSON.parse(readFileSync(new URL("../stored/browser-class.json", import.meta.url)));
const ASKED = { lesson: "/xor", question: 1 };

let browser, work, outbox;
const safe = (storage) => new SafeStorage(() => storage);
const openTab = () => new WorkStore(safe(browser), safe(new FakeStorage()), () => 1000);
const shown = () => answerTo(work.record, "/xor", 1);
const texts = ({ changes }) => changes?.answers?.map(({ answer }) => answer) ?? [];

function serverHas(entries, { number }, more) {
  const own = { student: "1", name: "Student One", revision: 1, is_whole: true, entries };
  outbox.receive({ number, status: "member", work: { ...own, ...more } });
}

function loadPage(entries = [], secret = "a") {
  work = openTab();
  work.join(secret);
  outbox = new Outbox(work, secret);
  serverHas(entries, outbox.poll());
}

beforeEach(() => {
  browser = new FakeStorage();
  loadPage();
});

test("an answer is sent until the server says that it has it, and then no more", () => {
  work.addTry({ ...ASKED, answer: "1" });
  outbox.receive({ number: outbox.poll().number, status: "down" });
  const again = outbox.poll();
  assert.deepEqual([outbox.isSaved, texts(again)], [false, ["1"]]);
  outbox.receive({ number: again.number, status: "member" });
  assert.deepEqual([outbox.isSaved, outbox.poll().changes], [true, undefined]);
});

test("what is typed while a request is in flight is not called saved by its reply", () => {
  work.setDraft({ ...ASKED, answer: "Bec" });
  const sent = outbox.poll();
  work.setDraft({ ...ASKED, answer: "Because" });
  serverHas(sent.changes.answers, sent, { revision: 2, is_whole: false });
  assert.deepEqual([shown().draft, texts(outbox.poll())], ["Because", ["Because"]]);
});

test("after a reload, only what the server lacks is sent", () => {
  work.addTry({ ...ASKED, answer: "1" });
  const [first] = work.record.tries;
  work.addTry({ ...ASKED, answer: "2" });
  loadPage([first]);
  assert.deepEqual(texts(outbox.poll()), ["2"]);
});

test("another device's work comes in, and a new answer is later whatever that clock said", () => {
  const tried = { ...ASKED, id: "x", answer: "1", time: 9000 };
  loadPage([tried, { ...ASKED, answer: "stale", time: 8000 }]);
  assert.deepEqual([shown().draft, outbox.isSaved], [null, true]);
  work.addTry({ ...ASKED, answer: "2" });
  assert.ok(outbox.poll().changes.answers[0].time > 9000);
});

test("a reply that adds nothing writes nothing, so it cannot undo another tab's typing", () => {
  work.addTry({ ...ASKED, answer: "1" });
  const [sent, before] = [outbox.poll(), work.browser.changed.count];
  serverHas(sent.changes.answers, sent, { revision: 2, is_whole: false });
  assert.equal(work.browser.changed.count, before);
});

test("a reply for the last student is not taken by the next", () => {
  const late = outbox.poll();
  work.join("b");
  outbox = new Outbox(work, "b");
  outbox.poll();
  serverHas([{ ...ASKED, id: "x", answer: "1", time: 1 }], late);
  assert.deepEqual([work.record.name, shown().tries], ["", []]);
});

test("a new link for the same student takes over the old record, with its unsent work", () => {
  work.addTry({ ...ASKED, answer: "1" });
  loadPage([], "b");
  assert.deepEqual([work.found.length, texts(outbox.poll())], [1, ["1"]]);
});

test("joining takes earlier answers along only if the student says that they are theirs", () => {
  for (const keepsWork of [false, true]) {
    work.startAfresh();
    work.addTry({ ...ASKED, answer: "1" });
    work.join(`secret ${keepsWork}`, keepsWork);
    assert.equal(shown().tries.length, Number(keepsWork));
  }
});

test("every network that rested during an outage is sent, in order", () => {
  for (const epoch of [124, 1, 2]) outbox.addResult({ place: "a", weights: { epoch } });
  loadPage();
  const sent = [outbox.poll()];
  outbox.receive({ number: sent[0].number, status: "member" });
  sent.push(outbox.poll());
  const epochs = sent.flatMap(({ changes }) =>
    changes.networks.map(({ weights }) => weights.epoch),
  );
  assert.deepEqual(epochs, [124, 1, 2]);
});

test("a stored member, and their unsent result, open whole", () => {
  browser = Object.assign(new FakeStorage(), STORED.student);
  loadPage([], "0123456789abcdef0123456789abcdef");
  const { answers, networks } = outbox.poll().changes;
  assert.deepEqual([work.found.length, answers[0].answer, networks[0].weights.epoch], [1, "2", 7]);
});
