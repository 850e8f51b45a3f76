/** This tab's part in a class, as a student: the outbox of whoever's work is on show. */

import { place } from "../../course/js/place.js";
import { work } from "../../course/js/work.js";
import { tabStorage } from "../../ui/js/browser-storage.js";
import { Signal } from "../../ui/js/signal.js";
import { Outbox } from "./outbox.js";
import { onSecretLink, tidySecret } from "./secret-links.js";

const OPENED_LINK = "foldlab-opened-link";

/** No page can take an address out of the browser's own list of visits. */
export const isLinkInVisits = () => Boolean(tabStorage.read(OPENED_LINK));

export const student = {
  /** Null unless the owner of the work has joined a class. @type {Outbox | null} */
  outbox: null,
  /** Whether the last secret was turned away before it had any work. */
  wasTurnedAway: false,
  /** Whether answers that were given before joining go with the student. */
  keepsWork: false,
  /** Whether a change is waiting that should not wait for the next tick. */
  isUrgent: false,
  changed: new Signal(),
};

export function noteChange(isUrgent = true) {
  student.isUrgent ||= isUrgent;
  student.changed.emit();
}

function notePlace() {
  if (!student.outbox || document.hidden) return;
  student.outbox.pending.place = { name: place.page?.name ?? "", step: place.step };
  noteChange();
}

function followOwner() {
  const secret = work.record.membership?.secret;
  if (secret !== student.outbox?.secret) {
    student.outbox = secret ? new Outbox(work, secret) : null;
    student.wasTurnedAway &&= !secret;
    notePlace();
  }
  noteChange();
}

/** The kind of activity that the page on show is, if the teacher has set it. */
export function kindOfPage() {
  const kinds = student.outbox?.news?.kinds ?? {};
  const name = place.page?.name ?? "";
  return Object.hasOwn(kinds, name) ? kinds[name] : "";
}

/** Take all of this student's work off the computer. */
export function leave() {
  student.outbox?.keepResults([]);
  work.clear();
  for (const key of tabStorage.keys("")) tabStorage.remove(key);
}

/** @param {any} reply */
export function receive(reply) {
  const { outbox } = student;
  const kindBefore = kindOfPage();
  if (!outbox?.receive(reply)) return;
  const { tries, drafts } = work.record;
  if (outbox.status === "unknown" && !tries.length && !drafts.length) {
    leave();
    student.wasTurnedAway = true;
  }
  if (kindOfPage() !== kindBefore) notePlace(); // the teacher has just set this page
  noteChange(outbox.status === "member" && Object.keys(outbox.changes).length > 0);
}

work.changed.subscribe(followOwner);
place.changed.subscribe(notePlace);
document.addEventListener("visibilitychange", () => {
  notePlace();
  noteChange(!document.hidden);
});
onSecretLink("student", (secret, wasInAddress) => {
  if (wasInAddress) tabStorage.write(OPENED_LINK, true);
  work.join(tidySecret(secret));
});
followOwner();
