/** Says whether a student's work has reached their class. */

import { place } from "../../course/js/place.js";
import { isServerSilent, requestsChanged } from "../../ui/js/components/request-gate.js";
import { h, useStorage } from "../../ui/js/hooks.js";
import { icon } from "./bar.js";
import { hasUnfinished } from "./networks.js";
import { kindOfPage, student } from "./student.js";

const MARKED = "Marked. Changes do not count.";
/** @type {Record<string, string>} */
const SAVED = {
  assignment: "Saved. Your best network counts.",
  last: "Saved. Your last network counts.",
};

/** @typedef {import("./outbox.js").Outbox} Outbox */

/** @param {Outbox} outbox */
export const isCutOff = (outbox) => outbox.status === "down" || isServerSilent();

/** @type {(outbox: Outbox, saved?: string) => [state: string, words: string]} */
function saveState(outbox, saved) {
  if (outbox.status === "unknown") return ["failed", "Not saved: you are no longer in this class."];
  if (outbox.status === "waiting") return ["saving", "Waiting for your teacher"];
  if (outbox.problem) return ["failed", outbox.problem];
  if (!saved && outbox.returned.includes(place.page?.name ?? "")) return ["closed", MARKED];
  if (hasUnfinished() && !isCutOff(outbox)) return ["saving", "It is saved when you pause it."];
  if (outbox.isSaved) return ["saved", saved ?? SAVED[kindOfPage()] ?? "Saved"];
  if (isCutOff(outbox))
    return ["failed", "Not saved yet. It will be sent when the server is back."];
  return ["saving", outbox.revision ? "Saving…" : "Connecting…"];
}

/** @param {{saved?: string}} props what to say once it is */
export function SaveState({ saved }) {
  useStorage(student);
  const [state, words] = React.useSyncExternalStore(requestsChanged.subscribe, () =>
    student.outbox ? saveState(student.outbox, saved).join("\n") : "\n",
  ).split("\n");
  const symbol =
    { saved: "cloud-check", failed: "cloud-slash", closed: "lock" }[state] ?? "cloud-arrow-up";
  const attributes = { className: "save-state", "data-saving": state };
  return h("span", attributes, icon(symbol), " ", h("span", { "data-readout": "saved" }, words));
}
