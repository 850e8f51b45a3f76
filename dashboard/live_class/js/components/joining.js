/** Joining a class, and leaving a computer. */

import { work } from "../../../course/js/work.js";
import { countAnswers } from "../../../course/js/work-record.js";
import { goTo } from "../../../ui/js/components/address.js";
import { button, h, useStorage } from "../../../ui/js/hooks.js";
import { CopyButton, openDialog } from "../bar.js";
import { hasUnfinished } from "../networks.js";
import { isLinkInVisits, leave, student } from "../student.js";

const TURNED_AWAY =
  "You are not in the class. Your teacher may have said no, removed you, or replaced your " +
  "personal link. Ask them, or join again.";
const NO_LONGER =
  "You are no longer in this class, or your teacher has replaced your personal link. Your " +
  "answers are still on this computer. Ask your teacher for a new link, or join again.";
const IN_VISITS =
  "You opened your personal link here, so it is in this browser's History. If others use this " +
  "computer, delete it there. Next time, paste the link into the page for joining.";
const UNSAVED =
  "Some of your work has not reached your teacher. If you leave now, that part is lost.";

/** @param {string} words */
const problem = (words) => h("p", { className: "refusal", role: "alert" }, words);

/** @param {string} number */
const waiting = (number) =>
  h(
    "div",
    { className: "panel control-list", role: "status" },
    h("h1", null, "Wait for your teacher"),
    h(
      "p",
      null,
      "Somebody has already joined with this name. If that was you, your teacher can let you in. Tell them this number:",
    ),
    h("p", { className: "join-code" }, number),
    h("p", null, "If it was somebody else, go back and add your family name, or its first letter."),
    h("div", { className: "button-row" }, button("Go back", leave)),
  );

/** @param {Props} props */
export function JoinState({ children: [form, member] }) {
  useStorage(student);
  const { outbox, wasTurnedAway } = student;
  if (outbox?.status === "waiting") return waiting(outbox.requestNumber);
  const isOut = !outbox || outbox.status === "unknown";
  const words = outbox ? NO_LONGER : wasTurnedAway ? TURNED_AWAY : "";
  return h(
    React.Fragment,
    null,
    isOut && words && problem(words),
    h("div", { hidden: !isOut }, form),
    !isOut && !outbox.revision && h("p", { role: "status" }, "Connecting to your class…"),
    h("div", { hidden: isOut || !outbox.revision }, member),
  );
}

export function OwnAnswers() {
  useStorage(student);
  const [isTicked, setTicked] = React.useState(false);
  const count = countAnswers(work.record);
  const isOffered = count > 0 && (!student.outbox || student.outbox.status === "unknown");
  React.useEffect(() => {
    student.keepsWork = isOffered && isTicked;
    return () => (student.keepsWork = false);
  }, [isOffered, isTicked]);
  if (!isOffered) return null;
  const box = h("input", {
    type: "checkbox",
    className: "form-check-input",
    checked: isTicked,
    onChange: () => setTicked(!isTicked),
  });
  const answers = count === 1 ? "answer in this tab is" : `${count} answers in this tab are`;
  return h(
    "label",
    { className: "form-check" },
    box,
    `The ${answers} mine. Give my teacher that work.`,
  );
}

/** @param {Props<{home: string}>} props */
export function PersonalLink({ home }) {
  useStorage(student);
  const link = `${location.origin}${home}#student=${student.outbox?.secret}`;
  const words = "It opens your work on any device. Keep it where only you can get it.";
  return h(
    "div",
    { className: "button-row" },
    h(CopyButton, { label: "Copy my personal link", text: link }),
    h("span", { className: "hint" }, words),
  );
}

/** @param {Props<{home: string}>} props */
export function LeaveButtons({ home }) {
  useStorage(student);
  const { outbox } = student;
  if (!outbox) return null;
  const isLosing = !outbox.isSaved || hasUnfinished() || outbox.problem !== "";
  function leaveNow() {
    openDialog("leave", false);
    leave();
    goTo(home);
  }
  const words =
    "This takes your name and all your work off this computer. Your teacher still has it. " +
    "To come back, open your personal link, or join with the same name and ask your teacher.";
  return h(
    React.Fragment,
    null,
    h("p", null, words),
    isLinkInVisits() && h("p", null, IN_VISITS),
    isLosing && outbox.status !== "waiting" && problem(UNSAVED),
    outbox.status === "member" && h(PersonalLink, { home }),
    h(
      "div",
      { className: "button-row" },
      button("Leave", leaveNow, { className: "btn btn-primary" }),
    ),
  );
}
