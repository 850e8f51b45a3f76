/** The decision field: the prediction at every point of the plane, under the data. */

import { token } from "../core/theme.js";
import { drawAxes, View } from "./axes.js";
import { drawMarkers, drawSights, markerRadius, ringWrong } from "./markers.js";
import { DUST, LEANING, Pass } from "./network.js";
import { Tiles, traceZero } from "./shading.js";
import { Surface } from "./surface.js";

/**
 * @typedef {import("./markers.js").Points} Points
 * @typedef {import("./surface.js").Pen} Pen
 *
 * @typedef {object} Scene all that stays the same through a run
 * @property {import("./network.js").Network} network
 * @property {number[]} window
 * @property {{names: string[], window: number[]}} axes the same window, in the data's own units
 * @property {{words: string, classes: string[], drawing: any} | null} own
 * @property {Points} train
 * @property {Points} test
 * @property {string} loss
 * @property {string} optimizer
 *
 * @typedef {object} Options
 * @property {boolean} showTest
 * @property {boolean} solid
 * @property {number[] | null} point
 * @property {number[][] | null} line if given, its ends are drawn in place of the prediction
 */

/**
 * Shade a square by the scores of a grid pass, and draw the boundary.
 * @param {Pen} pen
 * @param {Tiles} tiles
 * @param {Pass} grid
 * @param {import("./shading.js").Square} square
 */
export function drawPrediction(pen, tiles, grid, square, solid = false) {
  const { output, regression } = grid.network;
  /** @param {number} z */
  const side = (z) => (z > DUST ? 1 : -1);
  tiles.fill(0, grid.score, regression ? "amounts" : "classes", solid ? side : LEANING[output]);
  tiles.commit();
  tiles.draw(pen, 0, square);
  if (regression) return;
  pen.beginPath();
  traceZero(pen, grid.score, square);
  pen.strokeStyle = token("boundary");
  pen.lineWidth = square.size > 150 ? 1.6 : 1;
  pen.stroke();
}

export class Field {
  tiles = new Tiles(2);
  /** What the upper canvas shows. It holds all that does not change from frame to frame. */
  still = /** @type {{scene: Scene, showTest: boolean, passes: [Points, Pass][]} | null} */ (null);
  view = new View({ width: 0, height: 0 }, [0, 1, 0, 1]);

  /**
   * @param {HTMLElement} host
   * @param {AbortSignal} signal
   * @param {() => void} redraw
   */
  constructor(host, signal, redraw) {
    this.under = new Surface(host, signal);
    this.over = new Surface(host, signal, () => {
      this.still = null;
      redraw();
    });
  }

  /**
   * @param {Scene} scene
   * @param {import("./network.js").Numbers} parameters
   * @param {Pass} grid already run with these parameters
   * @param {Options} options
   */
  draw(scene, parameters, grid, { showTest, solid, point, line }) {
    if (this.still?.scene !== scene || this.still.showTest !== showTest) {
      this.still = this.drawStill(scene, showTest);
    }
    const { view } = this;
    const side = Math.sqrt(grid.score.length);
    if (this.tiles.size !== side) this.tiles = new Tiles(side);
    const pen = this.under.begin();
    if (line) {
      for (const [x, y] of line) pen.lineTo(view.x(x), view.y(y));
      Object.assign(pen, { strokeStyle: token("boundary"), lineWidth: 2 }).setLineDash([8, 7]);
      return pen.stroke();
    }
    drawPrediction(pen, this.tiles, grid, view, solid);
    view.clip(pen);
    const wrong = [];
    for (const [{ x1, x2, y }, pass] of scene.network.regression ? [] : this.still.passes) {
      const { score } = pass.run(parameters);
      for (let i = 0; i < y.length; i++) {
        if (score[i] > DUST !== (y[i] === 1)) wrong.push([view.x(x1[i]), view.y(x2[i])]);
      }
    }
    ringWrong(pen, wrong, markerRadius(scene.train.y.length, view.size));
    if (point) drawSights(pen, [view.x(point[0]), view.y(point[1])]);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} showTest
   */
  drawStill(scene, showTest) {
    const view = new View(this.over, scene.window);
    this.view = view;
    const pen = this.over.begin();
    drawAxes(pen, new View(this.over, scene.axes.window), scene.axes.names);
    view.clip(pen);
    const radius = markerRadius(scene.train.y.length, view.size);
    const graded = scene.network.regression;
    const sets = showTest ? [scene.test, scene.train] : [scene.train];
    for (const points of sets) {
      const hollow = points === scene.test;
      /** @param {number} i */
      const place = (i) => [view.x(points.x1[i]), view.y(points.x2[i])];
      drawMarkers(pen, points.y, place, hollow ? radius * 0.85 : radius, { hollow, graded });
    }
    /** @type {[Points, Pass][]} */
    const passes = sets.map((points) => [points, new Pass(scene.network, points.x1, points.x2)]);
    return { scene, showTest, passes };
  }
}
