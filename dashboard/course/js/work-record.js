/**
 * One student's work, as the browser keeps it. This is a stored format: docs/architecture.md
 * describes it, and tests/stored/browser-work.json pins it.
 *
 * @typedef {object} Entry
 * @property {string} lesson its path, or a worksheet's digest
 * @property {number} question its id
 * @property {string} answer a choice's number from 1, typed text, or a challenge's query
 * @property {number} time milliseconds since 1970
 *
 * @typedef {Entry & {id: string, met?: boolean}} Try `met` is for a challenge
 *
 * @typedef {object} Membership of a class, which keeps a copy of the work
 * @property {string} secret the student's, as in their personal link
 * @property {string} [student] who that is, once the server has said
 * @property {string} [className]
 *
 * @typedef {object} WorkRecord
 * @property {1} version
 * @property {string} name empty until the student gives it
 * @property {number} time of the last change
 * @property {Try[]} tries oldest first
 * @property {Entry[]} drafts what has been typed and not yet checked: at most one a question
 * @property {Membership} [membership]
 *
 * @typedef {{tries: {answer: string, met?: boolean}[], draft: string | null}} Answer
 */

export const MAX_TRIES = 200; // for one question. Past that, the oldest but the first goes.

/** @returns {WorkRecord} */
export const emptyRecord = () => ({ version: 1, name: "", time: 0, tries: [], drafts: [] });

/** @param {any} entry */
const isEntry = (entry) =>
  typeof entry?.lesson === "string" &&
  typeof entry.answer === "string" &&
  Number.isInteger(entry.question) &&
  Number.isFinite(entry.time);

/** Null if what was stored is not a record. @type {(stored: any) => WorkRecord | null} */
export function readRecord(stored) {
  const { version, name, time, tries, drafts, membership } = stored ?? {};
  if (version !== 1 || !Array.isArray(tries) || !Array.isArray(drafts)) return null;
  return {
    version,
    name: typeof name === "string" ? name : "",
    time: Number(time) || 0,
    tries: tries.filter(isEntry),
    drafts: drafts.filter(isEntry),
    ...(typeof membership?.secret === "string" ? { membership } : {}),
  };
}

/** Release 2.0.0 kept a name, and each question's first and last answer. @type {(stored: any) => WorkRecord} */
export function fromRelease2({ student, ...lessons }) {
  const record = emptyRecord();
  if (typeof student === "string") record.name = student;
  for (const [lesson, kept] of Object.entries(lessons)) {
    for (const [id, given] of Object.entries(kept?.answers ?? {})) {
      for (const answer of new Set([given?.first, given?.last])) {
        const entry = { lesson, question: Number(id), answer, time: record.time + 1 };
        if (!isEntry(entry)) continue;
        record.time = entry.time;
        const met = answer.startsWith("?") ? { met: true } : {};
        if (answer) record.tries.push({ ...entry, id: `earlier-${entry.time}`, ...met });
        else if (given.last === "") record.drafts.push(entry);
      }
    }
  }
  return record;
}

/** @type {(lesson: string, question: number) => (entry: Entry) => boolean} */
const isFor = (lesson, question) => (entry) =>
  entry.lesson === lesson && entry.question === question;

/** @type {(record: WorkRecord, added: Try) => WorkRecord} */
export function withTry(record, added) {
  const isSame = isFor(added.lesson, added.question);
  const earlier = record.tries.filter(isSame);
  const dropped = earlier.length >= MAX_TRIES ? earlier[1] : null;
  return {
    ...record,
    tries: [...record.tries.filter((each) => each !== dropped), added],
    drafts: record.drafts.filter((draft) => !isSame(draft)),
  };
}

/** @type {(record: WorkRecord, added: Entry) => WorkRecord} */
export function withDraft(record, added) {
  const isSame = isFor(added.lesson, added.question);
  return { ...record, drafts: [...record.drafts.filter((draft) => !isSame(draft)), added] };
}

/**
 * With entries that were made elsewhere: a try has an id, and a draft has none. If they add
 * nothing, it is the same record.
 * @type {(record: WorkRecord, entries: (Entry & {id?: string})[]) => WorkRecord}
 */
export function withEntries(record, entries) {
  const ids = new Set(record.tries.map(({ id }) => id));
  const added = /** @type {Try[]} */ (entries.filter(({ id }) => id && !ids.has(id)));
  /** The newest entry for each question. @type {Map<string, Entry & {id?: string}>} */
  const newest = new Map();
  for (const entry of [...record.tries, ...record.drafts, ...entries]) {
    const key = `${entry.question} ${entry.lesson}`;
    if (entry.time > (newest.get(key)?.time ?? -1)) newest.set(key, entry);
  }
  const drafts = [...newest.values()].filter(({ id }) => !id);
  if (!added.length && drafts.every((draft) => record.drafts.includes(draft))) return record;
  const tries = [...record.tries, ...added].sort((a, b) => a.time - b.time);
  const time = entries.reduce((latest, entry) => Math.max(latest, entry.time), record.time);
  return { ...record, tries, drafts, time };
}

/** @type {(record: WorkRecord, lesson: string, question: number) => Answer} */
export function answerTo(record, lesson, question) {
  const isSame = isFor(lesson, question);
  return {
    tries: record.tries.filter(isSame).map(({ answer, met }) => ({ answer, met })),
    draft: record.drafts.find(isSame)?.answer ?? null,
  };
}

/** What stands in the question's box, or is chosen. @param {Answer} answer */
export const latestText = ({ tries, draft }) => draft ?? tries.at(-1)?.answer ?? "";

/** By lesson, and then by question. @param {WorkRecord} record */
export function allAnswers(record) {
  /** @type {Record<string, Record<number, Answer>>} */
  const found = Object.create(null);
  for (const { lesson, question } of [...record.tries, ...record.drafts]) {
    found[lesson] ??= {};
    found[lesson][question] ??= answerTo(record, lesson, question);
  }
  return found;
}

/** @param {WorkRecord} record */
export const countAnswers = (record) =>
  Object.values(allAnswers(record)).flatMap(Object.values).filter(latestText).length;

/** As `allAnswers`, with only the try that counts at each question. @param {WorkRecord} record */
export function triesThatCount(record) {
  const found = allAnswers({ ...record, drafts: [] });
  for (const answer of Object.values(found).flatMap(Object.values)) {
    answer.tries = [answer.tries.find((/** @type {any} */ { met }) => met) ?? answer.tries.at(-1)];
  }
  return found;
}

/**
 * What was typed, and the set of numbers that it is for. ../judging.py reads the same.
 * @type {(answer: string, sets: number) => [string, number]}
 */
export function splitSet(answer, sets) {
  const found = /^(.*) \(set ([1-9])\)$/s.exec(answer);
  return found && Number(found[2]) <= sets ? [found[1], Number(found[2])] : [answer, 1];
}

/** @type {(text: string, set: number) => string} */
export const withSet = (text, set) => (set > 1 ? `${text} (set ${set})` : text);
