/** This page's two kinds of storage. */

import { SafeStorage } from "./storage.js";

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

window.addEventListener("storage", (event) => browserStorage.changedElsewhere(event));
