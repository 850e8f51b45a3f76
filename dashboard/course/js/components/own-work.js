/** A student's own drawings or text, kept with their answers. */

import { button, h } from "../../../ui/js/hooks.js";
import { nextMove, ownText } from "../own-work.js";
import { answerTo } from "../work-record.js";
import { useWork } from "./student-work.js";

/** @param {Props<{lesson: string, question: number, keys: string[], work_keys: string[], state: {texts: Record<string, string>}, inbox: object}>} props */
export function OwnWork({ lesson, question, keys, work_keys: workKeys, state, inbox }) {
  const work = useWork();
  const saved = answerTo(work.record, lesson, question).draft ?? "";
  const shown = ownText(state.texts, keys);
  const before = React.useRef({ saved: "", shown });
  const [differs, setDiffers] = React.useState(false);

  const isWork = (/** @type {string} */ text) => ownText(JSON.parse(text || "{}"), workKeys) !== "";
  const save = () => work.setDraft({ lesson, question, answer: shown });
  function open() {
    const data = { name: "OpenOwnWork", texts: JSON.parse(saved || "{}"), stamp: Date.now() };
    dash_clientside.set_props(inbox, { data });
  }

  React.useEffect(() => {
    const move = nextMove(before.current, { saved, shown }, isWork);
    before.current = { saved, shown };
    if (move === "open") open();
    if (move === "save") save();
    setDiffers(!move && saved !== shown && (saved !== "" || isWork(shown)));
  }, [saved, shown]);

  if (!differs) return null;
  const words = saved
    ? "This is not the work that you saved."
    : "This work came with the link. It may be another person's.";
  return h(
    "div",
    { className: "not-ours own-work", role: "alert" },
    h("span", null, `${words} Changes to it are not saved.`),
    button(saved ? "Open my work" : "Start my own", open),
    button("Save this as my work", save),
  );
}
