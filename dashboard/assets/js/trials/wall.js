/** The wall: a small picture of every run, each a link to the playground. */

import { make } from "../core/dom.js";
import { drawPortrait, portraitGrid } from "../paint/portrait.js";
import { penOf } from "../paint/surface.js";

const SIZE = 72; // pixels of the canvas, whatever its size on screen
const A_FRAME = 8; // pictures

/** @type {Record<string, string>} */
const MARKS = { dead: "×", diverged: "▲" };

/**
 * Returns a function that paints a few more pictures, and says whether any are left.
 * @param {HTMLElement} host
 * @param {import("./trial.js").Trial} trial
 */
export function wall(host, trial) {
  const rows = trial.cells.map(() => make("div"));
  host.replaceChildren(
    ...trial.cells.map(({ label }, cell) => make("section", {}, make("h3", {}, label), rows[cell])),
  );
  const grids = trial.cells.map(portraitGrid);

  return () => {
    let allowed = A_FRAME;
    rows.forEach((row, cell) => {
      for (
        let run = row.childElementCount;
        run < trial.runs[cell].length && allowed;
        run++, allowed--
      ) {
        const { outcome, parameters } = trial.runs[cell][run];
        const canvas = make("canvas", { width: SIZE, height: SIZE });
        drawPortrait(penOf(canvas), { left: 0, top: 0, size: SIZE }, grids[cell].run(parameters));
        const title = `Seed ${outcome.seed}, data seed ${outcome.data_seed}: ${outcome.status}`;
        const mark = MARKS[outcome.status] ?? "";
        row.append(
          make(
            "a",
            { href: trial.linkTo(cell, run), title, "aria-label": title, "data-mark": mark },
            canvas,
          ),
        );
      }
    });
    return allowed === 0;
  };
}
