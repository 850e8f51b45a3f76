/** The browser's end of a student's poll, and the bar at the top of their pages. */

import { place } from "../../../course/js/place.js";
import { work } from "../../../course/js/work.js";
import { requestsChanged } from "../../../ui/js/components/request-gate.js";
import { keepLastRequest, repeatRequest } from "../../../ui/js/dash-internals.js";
import { button, h, useLatest, useStorage } from "../../../ui/js/hooks.js";
import { bar, icon, openDialog, pageLink, useRootAttribute } from "../bar.js";
import { forgetOthersPages } from "../history.js";
import { isTraining, keepUnfinished, noteNetwork, pauseTraining } from "../networks.js";
import { ownClasses } from "../own-classes.js";
import { isTeachersPage, obey } from "../pacing.js";
import { isCutOff, SaveState } from "../save-state.js";
import { kindOfPage, noteChange, receive, student } from "../student.js";

// Milliseconds between polls. A class that is training needs all of the server that it can get.
const [GAP, TRAINING_GAP, HIDDEN_GAP] = [1500, 1800, 15_000];
const GATE = "student-poll";
const SHORTEST_GAP = 400; // between urgent ones, so that typing is not a request for each key
const PATIENCE = 20_000; // after which a server that is silent no longer holds or pauses anyone

/** @typedef {import("../outbox.js").Outbox} Outbox */

/** @param {import("../outbox.js").News["now"] | undefined} now */
function paceNote(now) {
  if (!now) return null;
  if (now.name !== place.page?.name) return pageLink(`Now: ${now.title}`, now.link, "class-now");
  const words = now.pace === "follow" ? "Follow your teacher: step" : "Work up to step";
  return (
    now.step > 0 && h("span", { className: "class-now", role: "status" }, `${words} ${now.step}`)
  );
}

function askToLeave() {
  pauseTraining();
  openDialog("leave");
}

/** A page that is closing cannot wait for the gate, or for a reply. */
function sendBeforeClosing() {
  keepUnfinished();
  const { outbox } = student;
  if (outbox?.revision && !outbox.isSaved) repeatRequest(GATE, "poll", outbox.poll());
}
keepLastRequest(GATE);
window.addEventListener("pagehide", sendBeforeClosing);

/** @type {(outbox: Outbox, home: string, news: import("../outbox.js").News | null) => unknown} */
function memberBar(outbox, home, news) {
  const isRaised = outbox.pending.is_hand_raised ?? outbox.isHandRaised;
  function toggleHand() {
    outbox.pending.is_hand_raised = !isRaised;
    noteChange();
  }
  const hand = button(
    h(React.Fragment, null, icon("person-raised-hand"), h("span", null, "Raise hand")),
    toggleHand,
    { "aria-pressed": isRaised, className: "btn btn-secondary hand" },
  );
  const who = h("bdi", { className: "class-who" }, work.record.name);
  return bar(
    pageLink(h(React.Fragment, null, "My class", who), home, "class-home"),
    h("div", { className: "class-state" }, paceNote(news?.now), h(SaveState)),
    outbox.revision > 0 && outbox.status !== "unknown" && hand,
    button("Leave", askToLeave),
  );
}

/** Whether the server has been out of reach for so long that the student may work freely. @param {Outbox | null} outbox */
function useGivenUp(outbox) {
  const isAway = React.useSyncExternalStore(requestsChanged.subscribe, () =>
    Boolean(outbox && isCutOff(outbox)),
  );
  const [hasGivenUp, setGivenUp] = React.useState(false);
  React.useEffect(() => {
    setGivenUp(false);
    const timer = isAway ? setTimeout(() => setGivenUp(true), PATIENCE) : 0;
    return () => clearTimeout(timer);
  }, [isAway]);
  return hasGivenUp;
}

const gapNow = () => (document.hidden ? HIDDEN_GAP : isTraining() ? TRAINING_GAP : GAP);

/** Keeps `poll` up to date, and asks at once for what is urgent. @param {(props: object) => void} setProps */
function usePolling(setProps) {
  const send = useLatest(setProps);
  React.useEffect(() => {
    let [asks, askedAt, timer, hadOutbox] = [0, 0, 0, false];
    function publish() {
      const { outbox, isUrgent } = student;
      [timer, student.isUrgent] = [0, false];
      if (!outbox && !hadOutbox) return;
      hadOutbox = Boolean(outbox);
      const isAsking = outbox && isUrgent && outbox.status !== "unknown";
      if (isAsking) [asks, askedAt] = [asks + 1, performance.now()];
      send.current({ poll: outbox?.poll() ?? null, ...(isAsking ? { urgent_asks: asks } : {}) });
    }
    function schedule() {
      const wait = student.isUrgent ? askedAt + SHORTEST_GAP - performance.now() : 0;
      if (!timer) timer = setTimeout(publish, wait);
    }
    schedule();
    return student.changed.subscribe(schedule);
  }, []);
}

/** @param {Props<Record<string, any>>} props */
export function StudentLink(props) {
  const { home, joined, reply, setProps } = props;
  useStorage(student);
  useStorage(place);
  const { outbox } = student;
  usePolling(setProps);
  React.useEffect(() => {
    if (joined) work.join(joined, student.keepsWork);
  }, [joined]);
  React.useEffect(() => {
    if (!reply) return;
    receive(reply);
    noteNetwork();
  }, [reply]);

  React.useEffect(() => forgetOthersPages(home), [place.page, work.owner, outbox]);

  const isIn = Boolean(outbox?.revision) && outbox?.status !== "unknown";
  const hasGivenUp = useGivenUp(outbox);
  const news = isIn && !hasGivenUp && !isTeachersPage() ? (outbox?.news ?? null) : null;
  React.useEffect(() => obey(news), [news, place.changed.count]);
  const told = {
    gap: !outbox || outbox.status === "unknown" ? 0 : gapNow(),
    secret: isIn ? outbox?.secret : "",
    version: isIn && !place.page ? `${outbox?.revision} ${outbox?.news?.version}` : "",
    is_voting: Boolean(news?.is_voting && !news.is_paused),
    is_paused: Boolean(news?.is_paused),
  };
  React.useEffect(() => {
    const changed = Object.entries(told).filter(
      ([name, value]) => (props[name] || 0) !== (value || 0),
    );
    if (changed.length) setProps(Object.fromEntries(changed));
  });

  // A new tab is nobody's until they say so, and the playground does not ask.
  const mayBeMember = work.owner === null && work.found.some(({ record }) => record.membership);
  const isAsking = mayBeMember && Boolean(place.page) && !ownClasses.all.length;
  const hasBar = (Boolean(outbox) || isAsking) && !isTeachersPage();
  useRootAttribute("data-student-bar", hasBar);
  useRootAttribute("data-class-work", isIn && kindOfPage() !== "");
  if (!hasBar) return null;
  if (outbox) return memberBar(outbox, home, news);
  const words = h(
    "span",
    { className: "class-state" },
    "Work in this tab is not going to a class.",
  );
  return bar(words, pageLink("Go to my class", home, "btn btn-secondary"));
}
