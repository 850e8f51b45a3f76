/** The stylesheet's tokens, for the canvases, which CSS cannot reach. */

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} name */
export function token(name) {
  let value = known.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    known.set(name, value);
  }
  return value;
}

/** @param {string} name a colour token, written #rrggbb */
export const channels = (name) =>
  [1, 3, 5].map((at) => parseInt(token(name).slice(at, at + 2), 16));

export const themeName = () => document.documentElement.dataset.bsTheme ?? "light";

/** @param {string} name */
export function setTheme(name) {
  document.documentElement.dataset.bsTheme = name;
  restyled();
}

/** How many times larger than usual all that is drawn should be. */
export const zoom = () => Number(token("zoom"));

/** Have the canvases read the tokens again. */
export function restyled() {
  known.clear();
  window.dispatchEvent(new Event("themechange"));
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
