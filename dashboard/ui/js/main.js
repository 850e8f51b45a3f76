/** Starts Dash. The components and clientside callbacks are in place by now. */

import { showTheme } from "./callbacks/shell.js";
import { revisit } from "./components/address.js";
import { watchTyping } from "./components/edits.js";
import { noteConnection } from "./components/request-gate.js";
import { startDash } from "./dash-internals.js";
import { surviveTranslation } from "./translation.js";

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) =>
  showTheme(matches ? "dark" : "light"),
);

/** The stylesheet shows that a page is on its way. @param {any[]} inputIds */
function requestBegan(inputIds) {
  if (inputIds.includes("visits")) document.documentElement.dataset.opening = "";
}

/** @type {import("./dash-internals.js").RequestEnded} */
function requestEnded(inputIds, error) {
  if (inputIds.includes("visits")) {
    delete document.documentElement.dataset.opening;
    noteConnection("page", Boolean(error));
    if (error) setTimeout(revisit, 2000 + 2000 * Math.random());
  } else if (error) {
    const { gate } = inputIds[0]; // Dash does not say which match of a pattern it was
    window.dispatchEvent(
      new CustomEvent("callbackfailed", { detail: { gate, status: error.status } }),
    );
  }
}

/** The words that came in the HTML stay until Dash has drawn a page. */
new MutationObserver((_, observer) => {
  if (!document.querySelector("main, .connection.show")) return;
  document.getElementById("first-words")?.remove();
  observer.disconnect();
}).observe(document.body, { childList: true, subtree: true });

watchTyping();
surviveTranslation();
if (!("tooOld" in document.documentElement.dataset)) startDash(requestBegan, requestEnded);
