/** This page's two kinds of storage, and the student's work in them. */

import { SafeStorage } from "./storage.js";
import { WorkStore } from "./work/store.js";

/** What a teacher does in /write's preview is nobody's work, so none of it is read or saved. */
const isPreview = "preview" in document.documentElement.dataset;

/** @param {"localStorage" | "sessionStorage"} name */
const storageNamed = (name) =>
  new SafeStorage(() => {
    if (isPreview) throw new Error("A preview has no storage.");
    return window[name];
  });

/** It is shared by all tabs, and outlasts them. */
export const browserStorage = storageNamed("localStorage");
export const tabStorage = storageNamed("sessionStorage");
export const work = new WorkStore(browserStorage, tabStorage);

window.addEventListener("storage", (event) => browserStorage.changedElsewhere(event));
window.addEventListener("pagehide", () => work.suspend());
window.addEventListener("pageshow", ({ persisted }) => persisted && work.resume());
