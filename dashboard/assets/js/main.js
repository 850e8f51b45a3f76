/** The clientside callbacks, and the start of Dash's renderer. */

import { followLinks, revisit } from "./core/address.js";
import { tick } from "./core/clock.js";
import { find } from "./core/dom.js";
import { answered, failed } from "./core/gate.js";
import { notify } from "./core/notices.js";
import { Page } from "./core/page.js";
import { switchTheme } from "./core/theme.js";

/** @type {Page | null} */
let page = null;

/** @param {import("./core/page.js").Start} start */
async function open(start) {
  const scripts = await Promise.all(start.scripts.map((name) => import(`./pages/${name}.js`)));
  const root = document.querySelector(`[data-visit="${start.visit}"]`);
  if (!(root instanceof HTMLElement) || page?.root === root) return false;
  page?.close();
  page = new Page(root, start);
  for (const script of scripts) script.default(page);
  page.ready();
  return true;
}

/**
 * Dash reports a failed request here and nowhere else.
 * @param {{output: string}} callback
 * @param {{error?: unknown}} result
 */
function callbackResolved({ output }, { error }) {
  if (!error) return;
  const service = /^answer-(\w+)\.data$/.exec(output);
  if (service) failed(service[1]);
  else if (output.includes("_pages_content")) {
    notify("The server is not answering. Trying again…");
    setTimeout(revisit, 2000 + 2000 * Math.random());
  }
}

dash_clientside.foldlab = {
  open,
  tick,
  answer: answered,
  slide: () => page?.controls.slid(),
};

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest('[data-action="theme"]')) switchTheme();
  if (target.closest('[data-action="skip"]')) find(document, "main").focus();
});
followLinks(() => page?.close());

new DashRenderer({ callback_resolved: callbackResolved });
