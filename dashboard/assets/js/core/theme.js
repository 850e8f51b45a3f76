/** The stylesheet's tokens, for whatever CSS cannot reach: canvases and Plotly. */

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
function setTheme(name) {
  document.documentElement.dataset.bsTheme = name;
  known.clear();
  window.dispatchEvent(new Event("themechange"));
}

export function switchTheme() {
  setTheme(themeName() === "dark" ? "light" : "dark");
  try {
    localStorage.setItem("foldlab-theme", themeName());
  } catch {
    // A page embedded in another site may be denied storage.
  }
}

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) =>
  setTheme(matches ? "dark" : "light"),
);
