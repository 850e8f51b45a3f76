/** Tells a student that their vote has arrived. */

import { useWork } from "../../../course/js/components/student-work.js";
import { answerTo, latestText } from "../../../course/js/work-record.js";
import { h } from "../../../ui/js/hooks.js";
import { SaveState } from "../save-state.js";

/** @param {Props<{lesson: string, question: number}>} props */
export function VoteState({ lesson, question }) {
  const hasVoted = latestText(answerTo(useWork().record, lesson, question)) !== "";
  const state = hasVoted && h(SaveState, { saved: "Your vote is saved." });
  return h("p", { className: "vote-state", role: "status" }, state);
}
