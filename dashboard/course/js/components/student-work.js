/** The owner of the work in this tab, and what Dash is told of that work. */

import { button, domId, h, useStorage } from "../../../ui/js/hooks.js";
import { work } from "../work.js";
import { allAnswers, countAnswers, triesThatCount } from "../work-record.js";

/** Render again whenever the work, or its owner, changes. */
export function useWork() {
  useStorage(work);
  return work;
}

/**
 * Tell Dash of a value whenever it changes from the last, or at first from {}.
 * @type {(value: object, tell: (value: object) => void) => void}
 */
function useChange(value, tell) {
  const [text, told] = [JSON.stringify(value), React.useRef("{}")];
  React.useEffect(() => {
    if (text !== told.current) tell(value);
    told.current = text;
  }, [text]);
}

/** @param {Props} props */
export function WorkProgress({ setProps }) {
  const { record, visits } = useWork();
  const tried = triesThatCount(record);
  const lessons = [...visits, ...Object.keys(tried)].filter((lesson) => lesson.startsWith("/"));
  const visited = Object.fromEntries(lessons.map((lesson) => [lesson, tried[lesson] ?? {}]));
  useChange(visited, () => setProps({ visited }));
  return null;
}

/** @param {Props<{lesson: string}>} props */
export function LessonWork({ lesson, setProps }) {
  const { record, owner } = useWork();
  React.useEffect(() => {
    const data = { name: record.name, answers: allAnswers(record)[lesson] ?? {} };
    setProps({ data, is_offering: owner === null });
  }, [record, owner]);
  React.useEffect(() => work.visit(lesson), [owner]);
  useChange(triesThatCount(record)[lesson] ?? {}, (tried) => setProps({ tried }));
  return null;
}

/** @param {Props} props */
export const WhenUnsaved = ({ children }) => (useWork().isSaved ? null : children);

/** @param {import("../work-record.js").WorkRecord} record */
function summaryOf(record) {
  const count = countAnswers(record);
  const answers = count === 1 ? "1 answer" : `${count} answers`;
  const hasTime = record.time > Date.UTC(2000, 0); // release 2.0.0 kept none
  const when = new Date(record.time).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const parts = [record.membership?.className, answers, hasTime && `last changed ${when}`];
  return parts.filter(Boolean).join(", ");
}

/** Its children come before its buttons. @param {Props} props */
export function WorkOffer({ className = "", children }) {
  if (useWork().owner !== null) return null;
  const rows = work.found.map(({ owner, record }) => {
    const label = record.name
      ? h("span", null, "Go on as ", h("bdi", null, record.name))
      : "Go on with the saved work";
    const summary = h("span", { className: "hint" }, summaryOf(record));
    return h(
      "li",
      { key: owner },
      button(label, () => work.goOn(owner)),
      summary,
    );
  });
  const afresh = button("I am a new student", () => work.startAfresh(), {
    className: "btn btn-primary",
  });
  const kept = h("span", { className: "hint" }, "The work that is here is not deleted.");
  const list = h("ul", null, h("li", { key: "afresh" }, afresh, kept), rows);
  return h("div", { className: `work-offer ${className}` }, children, list);
}

/** @param {Props<{most: number}>} props */
export function StudentName({ id, most }) {
  const { record, isNameFixed } = useWork();
  return h("input", {
    id: domId(id),
    className: "form-control",
    value: record.name,
    maxLength: most,
    readOnly: isNameFixed || Boolean(record.membership),
    autoComplete: "off", // a shared browser would suggest the last student's
    onChange: (/** @type {any} */ { target }) => work.setName(target.value),
  });
}
