/** The best straight line, which the first stage of /mlp draws over the data. */

import { follow } from "../core/gate.js";

/**
 * Returns a function that gives the line's two ends, while it is wanted and known.
 * @param {import("./trainer.js").Trainer} trainer
 */
export function bestLine(trainer) {
  const { page, run, settings } = trainer;
  const wanted = () => settings.number("step") === 1 && run.epoch === 0;
  /** @type {{link: string, ends: number[][]}} */
  let found = { link: "", ends: [] };
  const gate = follow(
    "line",
    () => (wanted() ? { link: settings.request() } : null),
    ({ ends, words }, { link }) => {
      found = { link, ends };
      page.read("best_line", words);
      trainer.redraw();
    },
    page.signal,
  );
  return () => {
    gate.poll();
    page.slot("best-line").hidden = !wanted();
    if (!wanted()) return null;
    return found.link === settings.request() ? found.ends : [];
  };
}
