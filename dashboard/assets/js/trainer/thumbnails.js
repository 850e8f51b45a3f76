/** The little picture on each dataset's button. */

import { all, make } from "../core/dom.js";
import { View } from "../paint/axes.js";
import { drawMarkers, unpackPoints } from "../paint/markers.js";
import { Surface } from "../paint/surface.js";

/**
 * @typedef {import("../core/page.js").Page} Page
 * @typedef {Record<string, {points: string, window: number[], family: string}>} Samples
 */

/** Only one family's buttons are on show. @type {(page: Page, samples: Samples) => void} */
function families(page, samples) {
  const menu = /** @type {HTMLSelectElement} */ (page.slot("family"));
  const familyOf = (name = "") => samples[name]?.family ?? "shapes";
  function show() {
    menu.value = familyOf(page.settings.get("data"));
    page.root.classList.toggle("own", page.settings.get("data") === "own");
    page.root.classList.toggle("has-own", page.settings.get("own") !== "");
    for (const button of all(page.root, ".thumbnails [data-value]"))
      button.hidden = familyOf(button.dataset.value) !== menu.value;
  }
  menu.addEventListener("change", () =>
    page.propose({
      data: Object.keys(samples).find((name) => familyOf(name) === menu.value) ?? "",
    }),
  );
  page.onChange(show);
  show();
}

/** @type {(page: Page, samples: Samples) => void} */
export function thumbnails(page, samples) {
  if (page.has("family")) families(page, samples);
  for (const button of all(page.root, ".thumbnails [data-value]")) {
    const sample = samples[button.dataset.value ?? ""];
    const host = make("span", { "aria-hidden": "true" });
    button.prepend(host);
    if (!sample) {
      host.className = "bi bi-pencil-square";
      continue;
    }
    const { x1, x2, y } = unpackPoints(sample.points);
    const draw = () => {
      const view = new View(surface, sample.window, false);
      const graded = sample.family === "regression";
      const radius = y.length <= 4 ? 3.5 : graded ? 2 : 1.3;
      drawMarkers(surface.begin(), y, (i) => [view.x(x1[i]), view.y(x2[i])], radius, { graded });
    };
    /** @type {Surface} */
    const surface = new Surface(host, page.signal, draw);
    page.onTheme(draw);
  }
}
