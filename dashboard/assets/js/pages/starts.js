/** /inside: the same network trained from three starts, side by side. */

import { all, find, make, setAttribute, setText } from "../core/dom.js";
import { Gate } from "../core/gate.js";
import { percent } from "../core/numbers.js";
import { encode } from "../core/settings.js";
import { View } from "../paint/axes.js";
import { drawPortrait, portraitGrid } from "../paint/portrait.js";
import { Surface } from "../paint/surface.js";
import { Run } from "../trainer/run.js";

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { settings } = page;
  const epochs = Number(settings.form.epoch.default);
  /** @type {Record<string, number>} */
  const playback = { epoch: 0, stop: epochs, speed: 180 };

  const cards = all(page.root, "[data-start]").map((card) => {
    const init = card.dataset.start ?? "";
    const request = () => `?${encode(settings.deciding({ init, changes: "" }))}`;
    const run = new Run({ number: (key) => playback[key], request });
    const bar = make("progress", { max: epochs, value: 0, "aria-label": "Epochs trained" });
    card.append(bar);
    const redraw = page.painter(() => {
      const { scene, frame, check } = run;
      if (!scene || !frame || !check) return;
      const grid = portraitGrid(scene).run(frame.parameters);
      drawPortrait(surface.begin(), new View(surface, scene.window, false), grid);
      const units = scene.network.widths.slice(1, -1).reduce((sum, width) => sum + width, 0);
      const distinct = units - check.copies.flat().length;
      setText(
        find(card, ".hint"),
        `${percent(frame.scores[2])} right\n${distinct} of ${units} units distinct`,
      );
      bar.value = run.epoch;
    });
    /** @type {Surface} */
    const surface = new Surface(find(card, ".plane"), page.signal, redraw);
    card.addEventListener("click", () =>
      page.load(
        { ...Object.fromEntries(settings.deciding({ init, changes: "" })), epoch: `${epochs}` },
        false,
      ),
    );
    return { card, init, run, redraw, request, link: "", painted: run.frame };
  });

  /** @type {Gate} */
  const gate = new Gate(
    "starts",
    () => cards.map(({ run }) => run.want(gate.latency)).find(Boolean) ?? null,
    page.signal,
  );
  page.onFrame((seconds) => {
    for (const each of cards) {
      const { card, init, run, redraw, request } = each;
      if (each.link !== request()) {
        [each.link, run.playing] = [request(), true];
        run.restart();
        gate.poll();
      }
      run.advance(seconds, gate.latency);
      if (run.frame !== each.painted) redraw();
      each.painted = run.frame;
      setAttribute(card, "aria-pressed", settings.get("init") === init);
    }
    return cards.some(({ run }) => run.playing);
  });
}
