/**
 * The controls with which a student answers. Each shows what is in the student's record, and only
 * an event from the student's own hand adds to that.
 */

import { ARROWS, button, h } from "../../../ui/js/hooks.js";
import { answerTo, latestText, splitSet, withSet } from "../work-record.js";
import { useReplyInView } from "./reply-in-view.js";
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
  const inView = useReplyInView(chosen);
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
  return h("div", { className: "choices", onKeyDown: moveFocus, ...inView }, choices);
}

/**
 * The attributes of a box whose text is kept as it is typed.
 * @param {Asked & {label: string, most: number, sets?: number}} props
 */
function useTypedAnswer({ lesson, question, label, most, sets = 0 }) {
  const work = useWork();
  const [value, set] = splitSet(latestText(answerTo(work.record, lesson, question)), sets);
  const box = {
    className: "form-control",
    "aria-label": label,
    value,
    maxLength: most,
    autoComplete: "off",
    onChange: (/** @type {any} */ { target }) =>
      work.setDraft({ lesson, question, answer: withSet(target.value, set) }),
  };
  return { box, set, tries: answerTo(work.record, lesson, question).tries };
}

/** @param {Props<Asked>} props */
export function ForSet({ lesson, question, children }) {
  const all = [children].flat();
  const [, set] = splitSet(latestText(answerTo(useWork().record, lesson, question)), all.length);
  return all[set - 1];
}

/** Its children are a model answer. @param {Props<Asked & {label: string, most: number, least?: number}>} props */
export function WrittenAnswer(props) {
  const { lesson, question, least = 0, children } = props;
  const work = useWork();
  const { box, tries } = useTypedAnswer(props);
  const [isTooShort, setTooShort] = React.useState(false);
  const inView = useReplyInView(tries.length);
  const entry = h("textarea", { ...box, rows: 4 });
  if (!children) return entry;

  const isLongEnough = (/** @type {string} */ text) => text.trim().length >= least;
  function compare() {
    setTooShort(!isLongEnough(box.value));
    if (isLongEnough(box.value)) work.addTry({ lesson, question, answer: box.value });
  }
  const isCompared = tries.some(({ answer }) => isLongEnough(answer));
  const model = h("p", { className: `model ${isCompared ? "" : "when-revealed"}` }, children);
  const advice = isCompared
    ? "Your words can be different. If you missed an idea, add it to your answer."
    : isTooShort && "Please write a little more first. You can use any language.";
  return h(
    "div",
    inView,
    entry,
    !isCompared && button("Compare with our answer", compare),
    h("div", { "aria-live": "polite" }, model, advice && h("p", { className: "hint" }, advice)),
  );
}

/**
 * Its children are the feedback on `judged`.
 * @param {Props<Asked & {label: string, most: number, unit: string, has_key: boolean, sets?: number, judged?: {answer: string, is_worked: boolean}}>} props
 */
export function NumberAnswer(props) {
  const { lesson, question, unit, has_key: hasKey, sets = 1, judged, children, setProps } = props;
  const work = useWork();
  const { box, set, tries } = useTypedAnswer(props);
  const ref = React.useRef(/** @type {any} */ (null));
  const [answer, last] = [withSet(box.value, set), tries.at(-1)?.answer ?? ""];
  React.useEffect(() => {
    if (last) setProps({ tried: tries.map((each) => each.answer) });
  }, [last, tries.length]);

  const inView = useReplyInView(judged?.answer);
  const isAboutLast = judged?.answer === last;
  // The answer that the working gives away cannot be typed in.
  const isWorked = isAboutLast && judged.is_worked && splitSet(last, sets)[1] === set;
  function submit() {
    if (box.value.trim() && answer !== last && !isWorked) work.addTry({ lesson, question, answer });
  }
  function askAgain() {
    work.setDraft({ lesson, question, answer: ` (set ${(set % sets) + 1})` });
    ref.current.focus();
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && submit();
  const onBlur = () => hasKey || submit(); // without a key, a try gives nothing away
  const row = h(
    "div",
    { className: "number-row" },
    h("input", { ...box, ref, onKeyDown, onBlur, readOnly: isWorked }),
    unit && h("span", null, unit),
    !isWorked && button(hasKey ? "Check" : "Save", submit),
  );
  const isJudged = isWorked || (isAboutLast && answer === last);
  return h(
    "div",
    inView,
    row,
    h("div", { "aria-live": "polite" }, isJudged && children),
    isWorked && button("Try again with new numbers", askAgain, { className: "btn btn-primary" }),
  );
}
