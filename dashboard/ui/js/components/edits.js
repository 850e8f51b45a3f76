/**
 * An edit reaches the server a moment after it is made, or much later on a slow line. A button that
 * works in the browser, such as Step or Copy link, must not act on the state from before it.
 */

import { domId, h, useLatest } from "../hooks.js";
import { isServerSilent, requests, requestsChanged } from "./request-gate.js";

const COPY_DELAY = 100; // milliseconds, in which the link catches up with a pause
const COPIED_FOR = 1500;

class Edits {
  /** The stamps of the last question to the server, and of the last that it has answered. */
  asked = 0;
  answered = 0;
  /** @type {(() => void)[]} */
  waiting = [];

  /**
   * @param {string} gate the DOM id of the form's gate
   * @param {(action: object) => void} send
   */
  constructor(gate, send) {
    this.gate = gate;
    this.send = send;
  }

  get arePending() {
    const request = requests.get(this.gate);
    return this.asked > this.answered || Boolean(request?.answered && request.isBehind);
  }

  /** The server carries actions out in order. So when it answers this one, it has all before it. */
  ask() {
    this.asked = Math.max(Date.now(), this.asked + 1);
    this.send({ name: "CatchUp", stamp: this.asked });
    requestsChanged.emit();
  }

  /** @param {number} stamp */
  receive(stamp) {
    this.answered = stamp;
    if (stamp >= this.asked) for (const action of this.waiting.splice(0)) action();
    requestsChanged.emit();
  }
}

/** Each form's, by the DOM id of its EditTracker. @type {Map<string, Edits>} */
const forms = new Map();

/** Do this now, or else once the server has the form's edits. @type {(tracker: object, action: () => void, mustAsk?: boolean) => void} */
export function afterEdits(tracker, action, mustAsk = false) {
  const edits = forms.get(domId(tracker) ?? "");
  if (!edits || !(mustAsk || edits.arePending)) return action();
  edits.waiting.push(action);
  edits.ask();
}

/** Whether a form is waiting for another step's settings. @param {object} tracker */
export function isChangingStep(tracker) {
  const request = requests.get(forms.get(domId(tracker) ?? "")?.gate ?? "");
  return Boolean(request?.flight?.triggers.some((input) => input.includes('"kind":"tour"')));
}

/** A box has been left, or Enter pressed in it. Dash will take a moment to notice. */
export function noteEdit() {
  for (const edits of forms.values()) edits.ask();
}

/** A tap on a button or a canvas leaves the focus in the box, which then never sends its text. */
export function watchTyping() {
  document.addEventListener(
    "click",
    ({ target }) => {
      const box = document.activeElement;
      if (!(box instanceof HTMLInputElement && box.type === "text")) return;
      const own = box.closest("label") ?? box;
      if (target instanceof Node && !own.contains(target)) box.blur();
    },
    true,
  );
  document.addEventListener("change", ({ target }) => {
    if (target instanceof Element && target.matches(".typed")) noteEdit();
  });
}

/** @param {Props<{gate: object, caught_up?: number}>} props */
export function EditTracker({ id, gate, caught_up: caughtUp, setProps }) {
  const send = useLatest(setProps);
  const [edits] = React.useState(
    () => new Edits(domId(gate) ?? "", (action) => send.current({ action })),
  );
  React.useEffect(() => {
    forms.set(id, edits);
    return () => forms.get(id) === edits && forms.delete(id);
  }, []);
  React.useEffect(() => {
    // The rest of the same reply, such as a run's update, goes first.
    if (caughtUp) setTimeout(() => edits.receive(caughtUp));
  }, [caughtUp]);
  return null;
}

/** @type {Record<string, string[]>} */
const COPY_FACES = {
  ready: ["link-45deg", "Copy link"],
  copied: ["check-lg", "Copied"],
  failed: ["x-lg", "Not copied"],
};

/** @param {Props<{content?: string, tracker: object}>} props */
export function CopyLink({ id, content, tracker }) {
  const [face, setFace] = React.useState("ready");
  const link = useLatest(content);
  const isWanted = React.useRef(false);
  const timer = React.useRef(0);

  /** @param {"copied" | "failed"} outcome */
  function finish(outcome) {
    if (!isWanted.current) return;
    isWanted.current = false;
    if (outcome === "copied") navigator.clipboard.writeText(link.current ?? "");
    setFace(outcome);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setFace("ready"), COPIED_FOR);
  }
  function onClick() {
    isWanted.current = true;
    setTimeout(() => afterEdits(tracker, () => finish("copied"), !link.current), COPY_DELAY);
  }
  React.useEffect(
    () => requestsChanged.subscribe(() => isServerSilent() && isBehindForms() && finish("failed")),
    [],
  );

  const [icon, words] = COPY_FACES[face];
  const button = h(
    "button",
    { type: "button", className: "btn btn-secondary", onClick },
    h("i", { className: `bi bi-${icon}`, "aria-hidden": true }),
    h("span", { "aria-live": "polite" }, words),
  );
  return h("div", { id: domId(id), className: "copy" }, button);
}

const isBehindForms = () => [...forms.values()].some((edits) => edits.arePending);

/** @param {Props<{gate: object}>} props */
export function UpToDate({ gate, className = "", children }) {
  const state = React.useSyncExternalStore(requestsChanged.subscribe, () => {
    const request = requests.get(domId(gate) ?? "");
    const isCurrent = request && !request.isBehind && !request.status.refusal && !isBehindForms();
    return isCurrent ? "current" : isServerSilent() ? "silent" : "behind";
  });
  const words = "We cannot make this now, because the server is not answering. Nothing is lost.";
  return h(
    "fieldset",
    { className: `up-to-date ${className}`, disabled: state !== "current", "data-is": state },
    state === "silent" && h("p", { className: "refusal" }, words),
    children,
  );
}
