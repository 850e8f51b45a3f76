/** The browser's end of a teacher's commands, and the bar on the pages that they can set. */

import { place } from "../../../course/js/place.js";
import { button, h, useStorage } from "../../../ui/js/hooks.js";
import { bar, openDialog, pageLink, useRootAttribute } from "../bar.js";
import { tell, told } from "../command-events.js";
import { commands } from "../commands.js";
import { ownClasses } from "../own-classes.js";
import { isTeachersPage } from "../pacing.js";
import { student } from "../student.js";

const MOST_AT_ONCE = 20;
const [NOTICE_LASTS, SLOW] = [8000, 1500]; // milliseconds

/**
 * While the class follows the teacher on this page, each step that they take is sent. Opening the
 * page is not a step, so it moves nobody.
 * @param {{home: string}} props
 */
function TeacherBar({ home }) {
  useStorage(told);
  const [state, setState] = React.useState("");
  const { page, step } = place;
  const { chosen } = ownClasses;
  const before = React.useRef({ page, step });

  /** @param {string} how */
  async function lead(how) {
    const result = await commands.send({ do: "Lead", place: page?.name, step, how });
    if (result.problem && how !== "ask") tell(result);
    if (place.page === page) setState(result.notice ?? "");
  }
  React.useEffect(() => {
    const hasMoved = before.current.page === page && before.current.step > 0;
    const isStep = hasMoved && before.current.step !== step;
    before.current = { page, step };
    if (step) lead(isStep ? "move" : "ask");
    else setState("");
  }, [page, step, chosen?.secret, told.notice]);

  const isFollowed = state === "following";
  const follow = button("Follow me", () => lead(isFollowed ? "stop" : "start"), {
    "aria-pressed": isFollowed,
  });
  return bar(
    pageLink(h("span", null, "My class · ", h("bdi", null, chosen?.name)), home, "class-home"),
    h("span", { className: "class-state" }, isFollowed && "The class follows your steps."),
    state !== "" && follow,
    button("Set for my class", () => openDialog("set-for-class")),
  );
}

/** @param {{home: string}} props */
function Told({ home }) {
  useStorage(told);
  const [isSlow, setSlow] = React.useState(false);
  const isWaiting = commands.waiting.some(({ command }) => command.how !== "ask");
  React.useEffect(() => {
    const timer = told.notice ? setTimeout(() => tell({}), NOTICE_LASTS) : 0;
    return () => clearTimeout(timer);
  }, [told.changed.count]);
  React.useEffect(() => {
    setSlow(false);
    const timer = isWaiting ? setTimeout(() => setSlow(true), SLOW) : 0;
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const words = isSlow ? "Not saved yet. Trying again…" : told.problem || told.notice;
  if (!words) return null;
  const isBad = isSlow || Boolean(told.problem);
  return h(
    "div",
    { className: `class-told alert alert-${isBad ? "warning" : "info"}`, role: "alert" },
    h("span", null, words),
    !isBad && !isTeachersPage() && pageLink("Open the class", home),
    !isSlow && button(null, () => tell({}), { className: "btn-close", "aria-label": "Close" }),
  );
}

/** @param {Props<{home: string, results?: any[], commands: unknown[]}>} props */
export function TeacherLink({ home, results, commands: sent, setProps }) {
  for (const storage of [commands, ownClasses, place, student]) useStorage(storage);
  React.useEffect(() => commands.receive(results ?? []), [results]);
  React.useLayoutEffect(() => {
    const { waiting } = commands;
    if (!waiting.length && !sent.length) return;
    setProps({ commands: waiting.slice(0, MOST_AT_ONCE), is_idle: !waiting.length });
  }, [commands.waiting]);

  const isTeacher = Boolean(ownClasses.chosen) && !student.outbox;
  const hasBar = isTeacher && Boolean(place.page);
  useRootAttribute("data-teacher", isTeacher);
  useRootAttribute("data-teacher-bar", hasBar);
  return h(React.Fragment, null, hasBar && h(TeacherBar, { home }), h(Told, { home }));
}
