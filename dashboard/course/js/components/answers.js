/**
 * The controls with which a student answers. Each shows what is in the student's record, and only
 * an event from the student's own hand adds to that.
 */

import { ARROWS, button, domId, h } from "../../../ui/js/hooks.js";
import { answerTo, latestText } from "../work-record.js";
import { useWork } from "./student-work.js";

/** @typedef {{lesson: string, question: number}} Asked */

/** Arrow keys move between the choices. Space or Enter chooses one. @param {any} event */
function moveFocus(event) {
  const { key, target, currentTarget } = event;
  if (target.type !== "radio") return;
  if (key === "Enter") target.click();
  if (!(key in ARROWS)) return;
  event.preventDefault();
  event.stopPropagation();
  const radios = [...currentTarget.querySelectorAll("input[type=radio]")];
  const [across, up] = ARROWS[key];
  radios.at((radios.indexOf(target) + across - up) % radios.length).focus();
}

/** Each child is the label of one choice. @param {Props<Asked>} props */
export function ChoiceAnswer({ lesson, question, children }) {
  const work = useWork();
  const chosen = latestText(answerTo(work.record, lesson, question));
  const name = `question-${question}-of-${lesson}`; // a class's vote can be on the page too
  const choices = [children].flat().map((label, index) => {
    const answer = `${index + 1}`;
    const id = `${name}-${answer}`;
    const radio = h("input", {
      type: "radio",
      className: "btn-check",
      id,
      name,
      checked: answer === chosen,
      autoComplete: "off",
      onChange: () => work.addTry({ lesson, question, answer }),
    });
    return h("div", { key: answer }, radio, h("label", { htmlFor: id }, label));
  });
  return h("div", { className: "choices", onKeyDown: moveFocus }, choices);
}

/** The attributes of a box whose text is kept as it is typed. @param {Asked & {label: string, most: number}} props */
function useTypedAnswer({ lesson, question, label, most }) {
  const work = useWork();
  return {
    className: "form-control",
    "aria-label": label,
    value: latestText(answerTo(work.record, lesson, question)),
    maxLength: most,
    autoComplete: "off",
    onChange: (/** @type {any} */ { target }) =>
      work.setDraft({ lesson, question, answer: target.value }),
  };
}

/** @param {Props<Asked & {label: string, most: number}>} props */
export const WrittenAnswer = (props) => h("textarea", { ...useTypedAnswer(props), rows: 4 });

/**
 * Its children are the feedback on the text in `judged`.
 * @param {Props<Asked & {label: string, most: number, unit: string, verb: string, judged?: string}>} props
 */
export function NumberAnswer(props) {
  const { lesson, question, unit, verb, judged, children, setProps } = props;
  const work = useWork();
  const box = useTypedAnswer(props);
  const tried = answerTo(work.record, lesson, question).tries.at(-1)?.answer ?? "";
  React.useEffect(() => {
    if (tried) setProps({ tried });
  }, [tried]);

  function submit() {
    if (box.value.trim() && box.value !== tried) {
      work.addTry({ lesson, question, answer: box.value });
    }
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit();
  const row = h(
    "div",
    { className: "number-row" },
    h("input", { ...box, onKeyDown }),
    unit || null,
    button(verb, submit),
  );
  const isJudged = box.value === judged && box.value === tried;
  return h("div", null, row, h("div", { "aria-live": "polite" }, isJudged && children));
}

/**
 * @typedef {{number: number, answer: string, met: boolean, problem: string}} Verdict
 * @param {Props<Asked & {is_under_way?: boolean, verdicts?: Verdict[]}>} props
 */
export function ChallengeCard(props) {
  const { id, lesson, question, is_under_way: isUnderWay, verdicts, children, setProps } = props;
  const work = useWork();
  const [problem, setProblem] = React.useState("");
  // A verdict that arrives after a change of student is not the new student's.
  const memory = React.useRef({ pressedBy: /** @type {string | null} */ (null), recorded: 0 });
  const { tries } = answerTo(work.record, lesson, question);
  const isSolved = tries.some(({ met }) => met);

  React.useEffect(() => {
    for (const { number, answer, met, problem } of verdicts ?? []) {
      if (number <= memory.current.recorded || memory.current.pressedBy !== work.owner) continue;
      memory.current.recorded = number;
      setProblem(problem);
      if (!problem) work.addTry({ lesson, question, answer, met });
    }
  }, [verdicts]);
  const isOpen = Boolean(isUnderWay) && !isSolved;
  React.useEffect(() => setProps({ is_open: isOpen }), [isOpen]);

  function onClickCapture() {
    memory.current.pressedBy = work.owner;
    setProblem("");
  }
  const state = isSolved ? "solved" : isUnderWay ? "under-way" : "";
  const missed = tries.length && !isSolved ? `Not yet. Try ${tries.length} missed the goal.` : "";
  return h(
    "div",
    { id: domId(id), className: `challenge ${state}`, onClickCapture },
    children,
    h("p", { className: "missed", role: "status" }, problem || missed),
  );
}
