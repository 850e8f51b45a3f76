/** The student's work in this tab. */

import { browserStorage, tabStorage } from "../../ui/js/browser-storage.js";
import { WorkStore } from "./work-store.js";

export const work = new WorkStore(browserStorage, tabStorage);

window.addEventListener("pagehide", () => work.suspend());
window.addEventListener("pageshow", ({ persisted }) => persisted && work.resume());
