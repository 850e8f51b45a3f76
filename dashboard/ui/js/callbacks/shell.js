/** The clientside callbacks of shell.py and tabs.py. */

import { browserStorage } from "../browser-storage.js";
import { setTheme, themeName } from "../theme.js";

const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

export const describeBrowser = () => ({
  origin: location.origin,
  theme: themeName(),
  zone: timeZone(),
});

/** What Address has put into this entry of the history. @type {(href: string, visits: unknown, before?: string) => unknown} */
export function readKeptBack(_href, _visits, before) {
  const kept = history.state?.keptBack ?? "";
  return kept === (before ?? "") ? dash_clientside.no_update : kept;
}

/** @param {string} name */
export function showTheme(name) {
  setTheme(name);
  dash_clientside.set_props("browser", { data: describeBrowser() });
}

/** @param {number | undefined} clicks */
export function switchTheme(clicks) {
  if (!clicks) return;
  showTheme(themeName() === "dark" ? "light" : "dark");
  browserStorage.attempt((storage) => storage.setItem("foldlab-theme", themeName()), undefined);
}

/** For each tab, whether it is open, and whether it is hidden. @param {string} chosen */
export function openTab(chosen) {
  const areOpen = dash_clientside.callback_context.outputs_list[0].map(
    (/** @type {any} */ { id }) => id["is-open"] === chosen,
  );
  return [areOpen, areOpen.map((/** @type {boolean} */ isOpen) => !isOpen)];
}
