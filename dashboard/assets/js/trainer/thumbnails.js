/** The little picture on each dataset's button. */

import { all, make } from "../core/dom.js";
import { View } from "../paint/axes.js";
import { drawMarkers, unpackPoints } from "../paint/markers.js";
import { Surface } from "../paint/surface.js";

/**
 * @param {import("../core/page.js").Page} page
 * @param {Record<string, {points: string, window: number[]}>} samples
 */
export function thumbnails(page, samples) {
  for (const button of all(page.root, ".thumbnails [data-value]")) {
    const sample = samples[button.dataset.value ?? ""];
    const { x1, x2, y } = unpackPoints(sample.points);
    const host = make("span");
    button.prepend(host);
    const draw = () => {
      const view = new View(surface, sample.window, false);
      drawMarkers(
        surface.begin(),
        y,
        (i) => [view.x(x1[i]), view.y(x2[i])],
        y.length > 4 ? 1.3 : 3.5,
      );
    };
    /** @type {Surface} */
    const surface = new Surface(host, page.signal, draw);
    page.onTheme(draw);
  }
}
