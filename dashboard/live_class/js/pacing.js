/** Holds a student's page where the teacher wants it. */

import { allowedStep, place } from "../../course/js/place.js";
import { tabStorage } from "../../ui/js/browser-storage.js";
import { goTo } from "../../ui/js/components/address.js";
import { pauseTraining } from "./networks.js";

const FOLLOWED = "foldlab-followed";

/** @typedef {import("./outbox.js").News} News */

/** A teacher who tries being a student must not be led away from their own pages. */
export const isTeachersPage = () => /\/(class|projector)\/?$/.test(location.pathname);

/** Each move of the teacher's brings the student along once. Back still works. @param {News["now"]} now */
function follow(now) {
  if (now?.pace !== "follow" || tabStorage.read(FOLLOWED) === now.paced) return;
  tabStorage.write(FOLLOWED, now.paced);
  if (place.page?.name !== now.name) goTo(now.link);
}

/** With no news, the student works freely. @param {News | null} news */
export function obey(news) {
  const now = news?.now ?? null;
  const isHeld = Boolean(now?.step) && now?.name === place.page?.name;
  const last = now && isHeld ? now.step : Infinity;
  place.allowed = { first: isHeld && now?.pace === "follow" ? last : 1, last };
  const root = document.documentElement;
  root.toggleAttribute("data-no-next", place.step >= last);
  root.toggleAttribute("data-no-back", isHeld && place.step <= place.allowed.first);
  if (place.control && allowedStep(place.step) !== place.step) {
    dash_clientside.set_props(place.control, { value: allowedStep(place.step) - 1 });
  }
  follow(now);
  if (news?.is_paused || news?.is_voting) pauseTraining();
}
