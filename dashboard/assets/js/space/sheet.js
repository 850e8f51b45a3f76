/** The moving grid: a chequered sheet, whose lines can take the colour of their predicted class. */

import { token } from "../core/theme.js";
import { DUST } from "../paint/network.js";
import { through } from "./lens.js";

/**
 * @param {import("../paint/surface.js").Pen} pen
 * @param {import("./lens.js").Lens} lens
 * @param {import("./journey.js").Journey} journey
 * @param {number} classed how far the lines have taken their class's colour, from 0 to 1
 */
export function drawSheet(pen, lens, { cells, spans, score, network }, classed) {
  const length = spans.lattice[1] / (2 * (cells + 1));
  const fine = (length - 1) / cells;
  const lines = Array.from({ length: 2 * (cells + 1) }, (_, line) =>
    Array.from({ length }, (_, i) => lens.at(line * length + i)),
  );
  /** @type {(line: number, cell: number) => number[][]} */
  const side = (line, cell) => lines[line].slice(cell * fine, (cell + 1) * fine + 1);

  // Each square is filled alone, so that where the sheet folds over itself it is darker.
  pen.save();
  pen.fillStyle = token("sheet");
  pen.globalAlpha = 0.17 - 0.1 * classed;
  for (let row = 0; row < cells; row++) {
    for (let column = row % 2; column < cells; column += 2) {
      const upright = cells + 1 + column;
      const back = [...side(upright, row), ...side(row + 1, column)].reverse();
      pen.beginPath();
      through(pen, [...side(row, column), ...side(upright + 1, row), ...back]);
      pen.fill();
    }
  }

  /** @type {(colour: string, alpha: number, drawn: (column: number) => boolean) => void} */
  const stroke = (colour, alpha, drawn) => {
    if (alpha <= 0) return;
    [pen.strokeStyle, pen.globalAlpha, pen.lineWidth] = [token(colour), alpha, 1];
    lines.forEach((pixels, line) => {
      pen.beginPath();
      pixels.forEach(([x, y], i) => {
        if (i && drawn(line * length + i)) pen.lineTo(x, y);
        else pen.moveTo(x, y);
      });
      pen.stroke();
    });
  };
  stroke("sheet", 0.6 * (1 - classed), () => true);
  const [low, high] = network.regression ? ["amount-low", "amount-high"] : ["class-0", "class-1"];
  stroke(low, 0.75 * classed, (column) => !(score[column] > DUST));
  stroke(high, 0.75 * classed, (column) => score[column] > DUST);
  pen.restore();
}
