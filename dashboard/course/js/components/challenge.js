/** A challenge's card. Its classes tell the stylesheet which of its children are due. */

import { HiddenContext } from "../../../ui/js/components/wrappers.js";
import { button, domId, h } from "../../../ui/js/hooks.js";
import { answerTo } from "../work-record.js";
import { useReplyInView } from "./reply-in-view.js";
import { useWork } from "./student-work.js";

/**
 * @typedef {{number: number, answer: string, met: boolean, problem: string}} Verdict
 * @param {Props<{lesson: string, question: number, inbox: object, is_under_way?: boolean, is_met?: boolean, is_open?: boolean, is_explained: boolean, verdicts?: Verdict[]}>} props
 */
export function ChallengeCard(props) {
  const { id, lesson, question, inbox, verdicts, children, setProps } = props;
  const work = useWork();
  const [problem, setProblem] = React.useState("");
  // A verdict that arrives after a change of student is not the new student's.
  const memory = React.useRef({ pressedBy: /** @type {string | null} */ (null), recorded: 0 });
  const { tries } = answerTo(work.record, lesson, question);
  const solution = tries.find(({ met }) => met);

  React.useEffect(() => {
    for (const { number, answer, met, problem } of verdicts ?? []) {
      if (number <= memory.current.recorded || memory.current.pressedBy !== work.owner) continue;
      memory.current.recorded = number;
      setProblem(problem);
      if (!problem) work.addTry({ lesson, question, answer, met });
    }
  }, [verdicts]);
  const inView = useReplyInView(tries.length);
  const isOpen = Boolean(props.is_under_way) && !solution;
  React.useEffect(() => {
    if (isOpen !== Boolean(props.is_open)) setProps({ is_open: isOpen });
  }, [isOpen]);
  if (React.useContext(HiddenContext)) return null;

  function onClickCapture() {
    memory.current.pressedBy = work.owner;
    setProblem("");
  }
  function showSolution() {
    const data = { name: "ShowSolution", evidence: solution?.answer, stamp: Date.now() };
    dash_clientside.set_props(inbox, { data });
  }
  const misses = solution ? 0 : tries.length;
  const states = {
    "under-way": props.is_under_way,
    "missed-once": misses === 1,
    "missed-twice": misses > 1,
    met: solution,
    solved: solution && props.is_explained,
  };
  const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
  const missed =
    misses && !props.is_met ? `That is not the goal yet. Tries so far: ${misses}.` : "";
  const [ask, row, ...rest] = children;
  return h(
    "div",
    { id: domId(id), className: ["challenge", ...classes].join(" "), onClickCapture, ...inView },
    ask,
    row,
    h("p", { className: "missed", role: "status" }, problem || missed),
    ...rest,
    solution &&
      props.is_met === false &&
      button("Show my solution", showSolution, { className: "btn btn-link" }),
  );
}
