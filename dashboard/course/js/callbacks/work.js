/** The clientside callbacks that show how far a student has got, and those of Hand in. */

import { work } from "../work.js";

const context = () => dash_clientside.callback_context;

/** @typedef {Record<string, string[]> | null} Answered the ids of questions, by lesson */

/** @param {number | undefined} clicks */
export function clearWork(clicks) {
  if (clicks) work.clear();
}

/** Returns whether Hand in stays open. @param {number | undefined} clicks */
export function putWorkAway(clicks) {
  if (clicks) work.putAway();
  return !clicks;
}

/** @type {(answered: Answered, id: {lesson: string, questions: string}) => {done: number, of: number, isBegun: boolean}} */
function progressOf(answered, { lesson, questions }) {
  const ids = answered?.[lesson] ?? [];
  const needed = questions.split(" ");
  const done = needed.filter((question) => ids.includes(question)).length;
  return { done, of: needed.length, isBegun: ids.length > 0 };
}

/** @type {(progress: {done: number, of: number}) => string} */
const finished = ({ done, of }) => (done === of ? "finished" : "");

/** @param {Answered} answered */
export const markFinished = (answered) =>
  context().outputs_list.map((/** @type {any} */ { id }) => finished(progressOf(answered, id)));

/**
 * Each card's words and class, and the button to the lesson to go on with.
 * @type {(answered: Answered, links: {first: string[], onward: Record<string, string[]>}) => unknown[]}
 */
export function showProgress(answered, links) {
  /** @type {{lesson: string, done: number, of: number, isBegun: boolean}[]} */
  const all = context().outputs_list[0].map((/** @type {any} */ { id }) => ({
    ...id,
    ...progressOf(answered, id),
  }));
  const words = all.map(({ done, of, isBegun }) =>
    done === of ? " · Finished" : isBegun ? ` · ${done} of ${of} answered` : "",
  );
  const furthest = all.findLastIndex(({ isBegun }) => isBegun);
  const next = [...all.slice(furthest), ...all].find((each) => !finished(each));
  const [label, href] = furthest >= 0 && next ? links.onward[next.lesson] : links.first;
  return [words, all.map(finished), label, href];
}
