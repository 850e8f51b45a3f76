/** The clientside callbacks of questions.py and challenge.py, which keep a student's answers. */

const context = () => dash_clientside.callback_context;

/**
 * @typedef {{first: string, last: string}} Answer
 * @typedef {Record<string, {answers?: Record<string, Answer>}>} Work by lesson, then by question
 */

/** A choice's control is keyed from 0. @param {{key?: string, question?: number}} id */
const questionOf = (id) => `${id.question ?? Number(id.key) + 1}`;

/**
 * The work with one more answer. The first is kept, unless `replaces` says that it was no attempt.
 * @type {(work: Work | null, lesson: string, question: string, last: string, replaces?: (first: string) => boolean) => Work}
 */
function withAnswer(work, lesson, question, last, replaces = () => false) {
  const { answers = {}, ...rest } = work?.[lesson] ?? {};
  const earlier = answers[question]?.first;
  const first = earlier === undefined || replaces(earlier) ? last : earlier;
  return { ...work, [lesson]: { ...rest, answers: { ...answers, [question]: { first, last } } } };
}

/** @type {Record<string, (first: string) => boolean>} */
const NO_ATTEMPT = { number: (first) => !/\d/.test(first), written: () => true };

/** @type {(choices: unknown, numbers: unknown, texts: unknown, lesson: string | undefined, work: Work | null) => unknown} */
export function recordAnswers(_choices, _numbers, _texts, lesson, work) {
  const { triggered, triggered_id: id } = context();
  // Several at once come from a page that is opening, and not from the student.
  if (!lesson || triggered.length !== 1 || !id) return dash_clientside.no_update;
  const last = `${triggered[0].value || ""}`;
  const isNew = last !== (work?.[lesson]?.answers?.[questionOf(id)]?.last ?? "");
  if (!isNew || (!last && !id.typed)) return dash_clientside.no_update;
  return withAnswer(work, lesson, questionOf(id), last, NO_ATTEMPT[id.typed]);
}

/** Fill in what was answered before, where the link does not. @type {(lesson: string, work: Work | null) => unknown} */
export function restoreAnswers(lesson, work) {
  for (const { id, value } of context().states_list.slice(1).flat()) {
    const last = work?.[lesson]?.answers?.[questionOf(id)]?.last;
    if (last && !value) dash_clientside.set_props(id, { value: id.typed ? last : Number(last) });
  }
  return dash_clientside.no_update;
}

/**
 * Each card's classes, and whether any still needs watching. One that is met stays solved.
 * @type {(checked: Record<string, {is_under_way: boolean, evidence: string}> | undefined, work: Work | null, lesson: string) => unknown[]}
 */
export function showChallenges(checked = {}, work, lesson) {
  const isNews = context().triggered_id !== "work";
  let kept = work;
  const classes = context().outputs_list[0].map((/** @type {any} */ { id }) => {
    const { is_under_way: isUnderWay, evidence } = checked?.[id.question] ?? {};
    const isSolved = () => Boolean(kept?.[lesson]?.answers?.[id.question]);
    if (evidence && isNews && !isSolved()) kept = withAnswer(kept, lesson, id.question, evidence);
    return `challenge ${isSolved() ? "solved" : isUnderWay ? "under-way" : ""}`;
  });
  if (kept !== work) dash_clientside.set_props("work", { data: kept });
  return [classes, classes.some((/** @type {string} */ it) => it.includes("under-way"))];
}

export const withdrawLink = () => ["", true];

/**
 * The student's name is kept with their work, and both are cleared together.
 * @type {(opened: unknown, name: string | undefined, cleared: unknown, work: {student?: string} | null) => unknown[]}
 */
export function keepName(_opened, name, _cleared, work) {
  const { no_update: same, set_props: set } = dash_clientside;
  if (context().triggered_id === "answers-student") return [same, { ...work, student: name }];
  if (context().triggered_id !== "answers-clear") return [work?.student ?? "", same];
  for (const { id, value } of context().states_list.slice(1).flat()) {
    if (value) set(id, { value: id.typed ? "" : 0 });
  }
  return ["", {}];
}

/** @type {(work: Work | null, id: {lesson: string, questions: string}) => {done: number, of: number, isBegun: boolean}} */
function progressOf(work, { lesson, questions }) {
  const [answers, needed] = [work?.[lesson]?.answers ?? {}, questions.split(" ")];
  const done = needed.filter((question) => answers[question]?.last).length;
  return { done, of: needed.length, isBegun: Object.keys(answers).length > 0 };
}

/** @type {(progress: {done: number, of: number}) => string} */
const finished = ({ done, of }) => (done === of ? "finished" : "");

/** @param {Work | null} work */
export const markFinished = (work) =>
  context().outputs_list.map((/** @type {any} */ { id }) => finished(progressOf(work, id)));

/**
 * Each card's words and class, and the button to the lesson to go on with.
 * @type {(work: Work | null, links: Record<string, [string, string]>) => unknown[]}
 */
export function showProgress(work, links) {
  /** @type {{lesson: string, done: number, of: number, isBegun: boolean}[]} */
  const all = context().outputs_list[0].map((/** @type {any} */ { id }) => ({
    ...id,
    ...progressOf(work, id),
  }));
  const words = all.map(({ done, of, isBegun }) =>
    done === of ? " · Finished" : isBegun ? ` · ${done} of ${of} answered` : "",
  );
  const furthest = all.findLastIndex(({ isBegun }) => isBegun);
  const next = [...all.slice(furthest), ...all].find((each) => !finished(each));
  const { no_update: same } = dash_clientside;
  const [name, href] = furthest >= 0 && next ? links[next.lesson] : [];
  return [words, all.map(finished), name ? `Go on: ${name}` : same, href ?? same];
}
