/** A pad on which to draw and erase points, by mouse, touch or keyboard. */

import { ARROWS, make, setAttribute, setText } from "../core/dom.js";
import { clamp } from "../core/numbers.js";
import { drawAxes, View } from "../paint/axes.js";
import { drawMarkers, drawSights } from "../paint/markers.js";
import { Surface } from "../paint/surface.js";
import { action, hint, row } from "./dialog.js";

/** @typedef {{names: string[], classes: string[], x1: number[], x2: number[], y: number[]}} Drawing */

const GAP = 12; // pixels between the points of a stroke
const ERASER = 16;
const TOOLS = ["Class 0", "Class 1", "Erase"];
const BLANK = { names: ["across", "up"], classes: ["", ""], window: [-1, 1, -1, 1] };

export class Pad {
  /** Rows of x₁, x₂ and class. @type {number[][]} */
  points = [];
  frame = BLANK;
  tool = 0;
  /** The keyboard's place. @type {number[] | null} */
  cursor = null;
  count = hint();

  /**
   * @param {import("../core/page.js").Page} page
   * @param {number} most
   */
  constructor(page, most) {
    const label = "Drawing pad. Arrow keys move, and Enter uses the tool.";
    const host = make("div", {
      class: "plane pad",
      tabindex: 0,
      role: "application",
      "aria-label": label,
    });
    this.most = most;
    this.surface = new Surface(host, page.signal, () => this.draw());
    this.tools = TOOLS.map((name, tool) =>
      action(
        name,
        () => {
          this.tool = tool;
          this.draw();
        },
        ["key key-class-0", "key key-class-1", ""][tool],
      ),
    );
    const clear = action("Clear", () => this.load(null));
    this.element = make("div", { class: "control" }, row(...this.tools, clear), host, this.count);
    host.addEventListener("pointerdown", (event) => {
      host.setPointerCapture(event.pointerId);
      this.cursor = null;
      this.use(this.surface.locate(event), 1);
    });
    host.addEventListener("pointermove", (event) => {
      if (host.hasPointerCapture(event.pointerId)) this.use(this.surface.locate(event), GAP);
    });
    host.addEventListener("keydown", (event) => this.press(event));
  }

  get view() {
    return new View(this.surface, this.frame.window);
  }

  /** What the server takes. */
  get drawing() {
    const [x1, x2, y] = [0, 1, 2].map((k) => this.points.map((point) => point[k]));
    return { ...this.frame, x1, x2, y };
  }

  /** @param {(Drawing & {window: number[]}) | null} drawing */
  load(drawing) {
    const { names, classes, window } = drawing ?? BLANK;
    this.frame = { names, classes, window };
    this.points = drawing?.y.map((y, i) => [drawing.x1[i], drawing.x2[i], y]) ?? [];
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    const { left, top, size } = this.view;
    const [across, up] = ARROWS[event.key] ?? [0, 0];
    const [x, y] = this.cursor ?? [left + size / 2, top + size / 2];
    this.cursor = [
      clamp(x + GAP * across, left, left + size),
      clamp(y - GAP * up, top, top + size),
    ];
    if (event.key === "Enter") this.use([this.cursor[0], this.cursor[1]], 1);
    this.draw();
  }

  /**
   * @param {[number, number]} pixel
   * @param {number} gap pixels to leave from the last point
   */
  use(pixel, gap) {
    const { view, points, tool } = this;
    /** @param {number[]} point */
    const distance = ([x, y]) => Math.hypot(view.x(x) - pixel[0], view.y(y) - pixel[1]);
    const place = view.point(pixel)?.map((value, k) => {
      const span = view.window[2 * k + 1] - view.window[2 * k];
      return Number(value.toFixed(clamp(Math.ceil(3 - Math.log10(span)), 0, 100)));
    });
    if (TOOLS[tool] === "Erase") this.points = points.filter((point) => distance(point) > ERASER);
    else if (place && points.length < this.most && !(points.slice(-1).map(distance)[0] < gap))
      points.push([...place, tool]);
    this.draw();
  }

  draw() {
    const { view, points, cursor } = this;
    const pen = this.surface.begin();
    drawAxes(pen, view, this.frame.names);
    const { y } = this.drawing;
    drawMarkers(pen, y, (i) => [view.x(points[i][0]), view.y(points[i][1])], 4);
    if (cursor) drawSights(pen, cursor);
    this.tools.forEach((button, tool) => setAttribute(button, "aria-pressed", tool === this.tool));
    setText(this.count, `${points.length} of at most ${this.most} points. Click or drag.`);
  }
}
