/** The prediction over the plane, and one unit's output over it. */

import { clamp } from "../../../ui/js/arrays.js";
import { polyline } from "../../../ui/js/canvas.js";
import { ARROWS, domId, h, useCanvas, useValue } from "../../../ui/js/hooks.js";
import { token } from "../../../ui/js/theme.js";
import { drawAxes, tickText, Viewport } from "../paint/axes.js";
import { fillUnit } from "../paint/diagram.js";
import {
  above,
  drawCurve,
  drawData,
  drawErrors,
  drawPrediction,
  isCurve,
  tileFor,
} from "../paint/field.js";
import { ForwardPass } from "../paint/forward.js";
import { drawCrosshair } from "../paint/markers.js";
import { useInView, usePlayback } from "./player.js";

const SMALLEST_WITH_AXES = 190; // pixels

/** A small picture gives all of its room to the plane. @type {(size: Size, window: number[]) => Viewport} */
const fitted = (size, window) =>
  new Viewport(size, window, Math.min(size.width, size.height) >= SMALLEST_WITH_AXES);

/** Rounded to about a pixel, to keep the arithmetic short. @type {(point: number[], window: number[]) => string} */
const pointName = (point, window) =>
  point
    .map((value, axis) => {
      const [low, high] = window.slice(2 * axis);
      return Number(
        clamp(value, low, high).toFixed(clamp(Math.ceil(2 - Math.log10(high - low)), 0, 12)),
      );
    })
    .join(",");

/** Its name changes apart from Field, which would be painted again. @param {Props<{host: object}>} props */
function NamedByScores({ children, host, ...attributes }) {
  const playback = usePlayback();
  const scores = useValue(playback, () => !playback.run.playing && playback.readout("summary"));
  const name = `The network's prediction over the input plane. ${scores || ""}`;
  return h("div", { ref: host, role: "img", "aria-label": name, ...attributes }, children);
}

/** @param {Props<{line?: number[][] | null}>} props */
export function Field({ id, line }) {
  const playback = usePlayback();
  /** The upper canvas holds all that does not change from frame to frame. */
  const still = React.useRef(
    /** @type {{drawn: unknown[], passes: ForwardPass[]}} */ ({ drawn: [], passes: [] }),
  );

  const { ref, size, canvases, locate } = useCanvas(
    (layer, size) => {
      const { setup, frame } = playback.run;
      const { options, point } = playback;
      if (!setup || !frame) return;
      const view = fitted(size, setup.plane.window);
      const sets = [
        ...(options.show_test === "1" ? [setup.test] : []),
        setup.validation,
        ...(options.show_train === "0" ? [] : [setup.train]),
      ];
      const drawn = [setup, size, options.show_test, options.show_train];
      if (drawn.some((each, i) => each !== still.current.drawn[i])) {
        still.current = { drawn, passes: sets.map(({ x }) => new ForwardPass(setup.network, x)) };
        const over = layer(1);
        drawAxes(over, fitted(size, setup.axes.window), setup.axes.names);
        view.clip(over);
        drawData(over, view, setup, sets);
      }
      const [ctx, level] = [layer(0), Number(options.threshold ?? 0)];
      if (line) {
        polyline(
          ctx,
          line.map(([x, y]) => [view.x(x), view.y(y)]),
        );
        Object.assign(ctx, { strokeStyle: token("boundary"), lineWidth: 2 }).setLineDash([8, 7]);
        return ctx.stroke();
      }
      const grid = !isCurve(setup) && playback.grid;
      if (grid) drawPrediction(ctx, grid, view, options.solid === "1", level);
      view.clip(ctx);
      if (isCurve(setup)) drawCurve(ctx, setup, frame.parameters, view);
      const { passes } = still.current;
      if (!setup.network.regression) {
        drawErrors(
          ctx,
          view,
          setup,
          sets.map((points, i) => [points, above(passes[i].run(frame.parameters).scores, level)]),
        );
      }
      if (point) drawCrosshair(ctx, [view.x(point[0]), view.y(point[1])]);
    },
    [playback],
    2,
  );
  useInView(ref);

  const window = () => playback.run.setup?.plane.window ?? [0, 1, 0, 1];
  /** @param {MouseEvent} event */
  function onClick(event) {
    const point = fitted(size, window()).point(locate(event));
    if (point) playback.select(pointName(point, window()));
  }
  /** A finger scrolls the page, unless the stylesheet gives its moves to the point. @param {PointerEvent} event */
  function onPointerMove(event) {
    const scrolls =
      event.pointerType === "touch" && getComputedStyle(ref.current).touchAction !== "none";
    if (event.buttons === 1 && !scrolls) onClick(event);
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key === "Escape") playback.select("");
    if (!(event.key in ARROWS || event.key === "Enter")) return;
    event.preventDefault();
    const [left, right, bottom, top] = window();
    const [x, y] = playback.point ?? [(left + right) / 2, (bottom + top) / 2];
    const [across, up] = ARROWS[event.key] ?? [0, 0];
    const moved = [x + (across * (right - left)) / 24, y + (up * (top - bottom)) / 24];
    playback.select(pointName(moved, window()));
  }

  const attributes = { id: domId(id), host: ref, className: "plane field result", tabIndex: 0 };
  return h(NamedByScores, { ...attributes, onClick, onPointerMove, onKeyDown }, canvases);
}

/** The images of the first layer's units, in rows of four. */
export function UnitGallery() {
  const playback = usePlayback();
  const { ref, canvases } = useCanvas(
    (layer, { width }) => {
      const ctx = layer();
      const { images } = playback;
      const gap = width / 24;
      const pitch = (width + gap) / 4;
      const size = pitch - gap - 2;
      ctx.strokeStyle = token("line-strong");
      for (let unit = 0; unit < (images?.setup.network.widths[1] ?? 0); unit++) {
        const [left, top] = [1 + pitch * (unit % 4), 1 + pitch * Math.floor(unit / 4)];
        images?.draw(ctx, 1, unit, { left, top, size });
        ctx.strokeRect(left, top, size, size);
      }
    },
    [playback],
  );
  const attributes = { role: "img", "aria-label": "Each first-layer unit's weights, as a picture" };
  return h("div", { ref, className: "unit-gallery result", ...attributes }, canvases);
}

/** With `bare`, it is the output's picture, with no axes or key. @param {Props<{bare?: boolean}>} props */
export function UnitPicture({ bare = false }) {
  const playback = usePlayback();
  const [key, setKey] = React.useState("signed 1");
  const { ref, canvases } = useCanvas(
    (layer, size) => {
      const { setup } = playback.run;
      const { grid, images, selection } = playback;
      if (!setup || !grid) return;
      const view = new Viewport(size, setup.axes.window, !bare);
      if (bare) return drawPrediction(layer(), grid, view);
      const [depth, unit] = selection.slice(1).split(".").map(Number);
      if (!grid.a[depth]?.[unit - 1]) return;
      if (images) {
        const full = images.draw(layer(), depth, unit - 1, new Viewport(size, [], false));
        return setKey(`signed ${Number(full.toPrecision(2))}`);
      }
      const ctx = layer();
      const tiles = tileFor(grid);
      const full = fillUnit(tiles, 0, grid, depth, unit - 1);
      tiles.commit();
      tiles.draw(ctx, 0, view);
      drawAxes(ctx, view, setup.axes.names);
      const prediction = setup.network.regression ? "amounts" : "classes";
      const isPrediction = grid.a[depth] === grid.scores && grid.scores.length === 1;
      setKey(`${isPrediction ? prediction : "signed"} ${Math.round(10 * full) / 10}`);
    },
    [playback],
    1,
    "side",
  );
  const attributes = { role: "img", "aria-label": "What the neuron responds to" };
  const picture = h("div", { ref, className: "plane result", ...attributes }, canvases);
  if (bare) return picture;
  const [scale, full] = key.split(" ");
  const low = scale === "classes" && playback.run.setup?.network.output === "sigmoid" ? 0 : -full;
  const legend = h(
    "div",
    { className: "colour-key" },
    tickText(low),
    h("i", { className: scale }),
    full,
  );
  return h("div", { className: "unit-picture" }, picture, legend);
}
