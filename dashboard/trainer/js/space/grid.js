/** The moving grid: a chequered sheet, whose lines can take the colour of their predicted class. */

import { polyline } from "../../../ui/js/canvas.js";
import { token } from "../../../ui/js/theme.js";
import { classOf } from "../paint/forward.js";

/**
 * @param {Context} ctx
 * @param {Camera} camera
 * @param {Stages} scene
 * @param {number} classed how far the lines have taken their class's colour, from 0 to 1
 */
export function drawGrid(
  ctx,
  camera,
  { cells, spans, scores, network, sides },
  classed,
  width = 1,
) {
  const length = spans.grid[1] / (2 * (cells + 1));
  const fine = (length - 1) / cells;
  const lines = Array.from({ length: 2 * (cells + 1) }, (_, line) =>
    Array.from({ length }, (_, i) => camera.at(line * length + i)),
  );
  /** @type {(line: number, cell: number) => number[][]} */
  const side = (line, cell) => lines[line].slice(cell * fine, (cell + 1) * fine + 1);

  // Each square is filled alone, so that where the sheet folds over itself it is darker.
  ctx.save();
  ctx.fillStyle = token("sheet");
  ctx.globalAlpha = 0.17 - 0.1 * classed;
  for (let row = 0; row < cells; row++) {
    for (let column = row % 2; column < cells; column += 2) {
      const upright = cells + 1 + column;
      const back = [...side(upright, row), ...side(row + 1, column)].reverse();
      ctx.beginPath();
      polyline(ctx, [...side(row, column), ...side(upright + 1, row), ...back]);
      ctx.fill();
    }
  }

  /** @type {(colour: string, alpha: number, drawn: (column: number) => boolean) => void} */
  const stroke = (colour, alpha, drawn) => {
    if (alpha <= 0) return;
    [ctx.strokeStyle, ctx.globalAlpha, ctx.lineWidth] = [token(colour), alpha, width];
    lines.forEach((pixels, line) => {
      ctx.beginPath();
      pixels.forEach(([x, y], i) => {
        if (i && drawn(line * length + i)) ctx.lineTo(x, y);
        else ctx.moveTo(x, y);
      });
      ctx.stroke();
    });
  };
  stroke("sheet", 0.6 * (1 - classed), () => true);
  for (let label = 0; label < Math.max(2, scores.length); label++) {
    const own = network.regression ? ["amount-low", "amount-high"] : sides;
    const colour = own?.[label] ?? `class-${label}`;
    stroke(colour, 0.75 * classed, (column) => classOf(scores, column) === label);
  }
  ctx.restore();
}
