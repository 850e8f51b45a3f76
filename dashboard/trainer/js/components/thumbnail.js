/** A small, still picture of one model, or of several in rows of three. */

import { h, useCanvas } from "../../../ui/js/hooks.js";
import { Viewport } from "../paint/axes.js";
import { fillUnit } from "../paint/diagram.js";
import { drawPrediction, placeOn, tileFor } from "../paint/field.js";
import { gridPass } from "../paint/forward.js";
import { drawMarkers } from "../paint/markers.js";
import { drawSpace } from "../space/picture.js";
import { Tracer, unpackModel } from "../space/stages.js";

/** @typedef {ReturnType<typeof unpackModel>} Model */

/** @param {Model} model */
const gridOf = ({ network, plane, parameters }) => gridPass(network, plane, 49).run(parameters);

/** One of nine squares. @type {(size: Size, index: number) => Square} */
function ninth({ width }, index) {
  const pitch = (width + 2) / 3;
  return { left: pitch * (index % 3), top: pitch * Math.floor(index / 3), size: pitch - 2 };
}

/** @type {Record<string, (ctx: Context, size: Size, models: Model[]) => void>} */
const KINDS = {
  points(ctx, size, [{ network, plane, train }]) {
    const few = train.y.length <= 4 ? size.height / 15 : size.height / 21;
    const many = Math.max(network.regression ? 2 : 1.3, size.height / 130);
    const radius = train.y.length <= 40 ? few : many;
    const place = placeOn(train, plane.axes, new Viewport(size, plane.window, false));
    drawMarkers(ctx, train.y, place, radius, { graded: network.regression });
  },
  field(ctx, size, [model]) {
    drawPrediction(ctx, gridOf(model), new Viewport(size, model.plane.window, false));
    if (model.train) KINDS.points(ctx, size, [model]);
  },
  space(ctx, size, [model]) {
    const stage = model.network.activation === "tanh" ? 3 : 1;
    const scene = new Tracer(model, 6).trace(model.parameters);
    drawSpace(ctx, size, scene, stage, { marks: ["grid"], bare: true });
  },
  units(ctx, size, [model]) {
    const grid = gridOf(model);
    const tiles = tileFor(grid);
    for (let i = 0; i < 9; i++) {
      fillUnit(tiles, 0, grid, i < 3 ? 1 : 2, i % 8);
      tiles.commit();
      tiles.draw(ctx, 0, ninth(size, i));
    }
  },
  wall(ctx, size, models) {
    models.forEach((model, i) => drawPrediction(ctx, gridOf(model), ninth(size, i)));
  },
};

/** @param {Props<{models: any[], kind: string}>} props */
export function Thumbnail({ models, kind, className = "" }) {
  const { ref, canvases } = useCanvas((layer, size) =>
    KINDS[kind](layer(), size, models.map(unpackModel)),
  );
  return h("span", { ref, className: `thumbnail ${className}`, "aria-hidden": true }, canvases);
}

/** A finished run never changes, so it is drawn once. */
const RunPicture = React.memo(
  (/** @type {any} */ { cell, run: { seeds, title, status, parameters } }) => {
    const picture = h(Thumbnail, { models: [{ ...cell.model, parameters }], kind: "field" });
    const link = { href: cell.before + seeds + cell.after, title, className: status };
    return h(dash_core_components.Link, link, picture);
  },
  () => true,
);

/** @param {Props<{cells?: {label: string, before: string, after: string, runs: any[]}[]}>} props */
export const RunPictures = ({ cells }) =>
  (cells ?? []).map((cell) => {
    const runs = cell.runs.map((run) => h(RunPicture, { key: run.seeds, cell, run }));
    const key = cell.label + cell.before + cell.after;
    return h("section", { key }, h("h3", null, cell.label), h("div", null, runs));
  });
