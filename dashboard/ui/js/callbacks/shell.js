/** The clientside callbacks of shell.py, plots.py and tabs.py. */

import { browserStorage } from "../browser-storage.js";
import { setTheme, themeName } from "../theme.js";

const EYE_DISTANCE = 1.38; // in widths of the scene

/** @type {boolean | undefined} */
let webgl;

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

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

/** Asking takes a while, so only the pages with 3D do. */
export const detectWebGl = () => (webgl ??= hasWebGl());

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

/** A Patch that moves a figure's camera. @param {{angles: number[], width: number, height: number}} camera */
export function aimCamera({ angles: [turn, tilt], width, height }) {
  const far = EYE_DISTANCE * Math.max(1, (1.2 * height) / width);
  const flat = far * Math.cos(tilt);
  const eye = { x: flat * Math.sin(turn), y: -flat * Math.cos(turn), z: far * Math.sin(tilt) };
  return new dash_clientside.Patch().assign(["layout", "scene", "camera"], { eye }).build();
}

/** For each tab, whether it is open, and whether it is hidden. @param {string} chosen */
export function openTab(chosen) {
  const areOpen = dash_clientside.callback_context.outputs_list[0].map(
    (/** @type {any} */ { id }) => id["is-open"] === chosen,
  );
  return [areOpen, areOpen.map((/** @type {boolean} */ isOpen) => !isOpen)];
}
