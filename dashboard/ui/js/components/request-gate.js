/** The browser's end of a latest_callback. */

import { noteReply } from "../busy-note.js";
import { domId, h, propsOf, useLatest } from "../hooks.js";
import { noteWait } from "../late-bar.js";
import { LatestRequest } from "../requests.js";
import { Signal } from "../signal.js";
import { HiddenContext } from "./wrappers.js";

const PLAYING = ".weights"; // a player's. They change as it plays, with nobody waiting for a reply.

/** Whoever is failing to reach the server. @type {Set<unknown>} */
const failing = new Set();

/** The request of each gate on the page, by its DOM id. @type {Map<string, LatestRequest>} */
export const requests = new Map();
export const requestsChanged = new Signal();

export const isServerSilent = () => failing.size > 0;

/** @type {(who: unknown, isFailing: boolean) => void} */
export function noteConnection(who, isFailing) {
  const before = failing.size > 0;
  failing[isFailing ? "add" : "delete"](who);
  if (before === failing.size > 0) return;
  requestsChanged.emit();
  dash_clientside.set_props("connection", { is_open: !before });
  window.dispatchEvent(new CustomEvent("serversilent", { detail: !before }));
}

/** A rule that greys out these components, or the results inside them. @param {any[]} ids */
function dimming(ids) {
  const each = ids.map((id) => `#${CSS.escape(domId(id) ?? "")}`);
  return `${each.map((selector) => `${selector}:not(.holds-results), ${selector} .result`).join()} { opacity: 0.4 }`;
}

/** @param {string} input as "id.property" */
function readInput(input) {
  const dot = input.lastIndexOf(".");
  const id = input.slice(0, dot);
  return propsOf(id.startsWith("{") ? JSON.parse(id) : id)?.[input.slice(dot + 1)];
}

/** @param {Props<{changes?: Record<string, number>, wanted?: boolean, urgent?: string, sent?: any, reply: any, greys_out: any[], quiet: boolean, timeout: number}>} props */
export function RequestGate(props) {
  const { id, changes = {}, urgent, sent, reply, greys_out, quiet, timeout, setProps } = props;
  const wanted = !React.useContext(HiddenContext) && (props.wanted ?? true);
  const [status, setStatus] = React.useState({ stale: false, failing: false, refusal: "" });
  const send = useLatest(setProps);
  const [request] = React.useState(
    () => new LatestRequest((sent) => send.current({ sent }), setStatus, 1000 * timeout, readInput),
  );

  React.useEffect(() => {
    // A gate in a dialog is mounted afresh each time that it opens, and carries on from its props.
    request.count = sent?.number ?? 0;
    if (reply?.number === request.count && !reply.busy) request.answered = sent.covers;
    /** @param {any} event */
    const failed = ({ detail }) =>
      detail.gate === JSON.parse(id).gate && request.fail(detail.status);
    window.addEventListener("callbackfailed", failed);
    requests.set(id, request);
    return () => {
      if (requests.get(id) === request) requests.delete(id);
      window.removeEventListener("callbackfailed", failed);
      request.stop();
      noteConnection(request, false);
      noteWait(request, false);
    };
  }, []);
  React.useEffect(() => {
    if (!reply) return;
    if (request.flight) noteReply(reply);
    request.receive(reply);
  }, [reply]);
  React.useEffect(() => {
    Object.assign(request, { changes, wanted, urgent });
    request.poll();
  }, [changes, wanted]);
  React.useEffect(() => noteConnection(request, status.failing), [status.failing]);
  React.useEffect(() => requestsChanged.emit(), [changes, status]);
  React.useEffect(() => {
    const isAsked = request.unanswered.some(([input]) => !input.endsWith(PLAYING));
    const isWaiting = isAsked && wanted && !quiet && !status.failing;
    noteWait(request, isWaiting, status.stale && !status.refusal);
  }, [changes, status, wanted]);

  return h(
    React.Fragment,
    null,
    status.stale && greys_out.length > 0 && h("style", null, dimming(greys_out)),
    status.refusal && h("p", { className: "refusal", role: "alert" }, status.refusal),
  );
}
