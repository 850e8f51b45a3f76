/** An address holds the network on show. So Back must not lead the next student to the last one's. */

import { place } from "../../course/js/place.js";
import { work } from "../../course/js/work.js";
import { goTo } from "../../ui/js/components/address.js";
import { student } from "./student.js";

/** Mark this entry of the history as the student's, or else leave it if it is another's. @param {string} home */
export function forgetOthersPages(home) {
  const owner = history.state?.student;
  if (!place.page || owner === work.owner) return;
  if (!owner && student.outbox) history.replaceState({ ...history.state, student: work.owner }, "");
  const mayBeChosen = work.owner === null && work.found.some((each) => each.owner === owner);
  if (owner && !mayBeChosen) goTo(home, "replaceState");
}
