/** One vector, or the whole grid, on its way through W and ReLU. */

import { usePlayhead } from "../../trainer/js/components/stage-player.js";
import { drawCrosshair } from "../../trainer/js/paint/markers.js";
import { drawArrow, drawBasis } from "../../trainer/js/space/arrows.js";
import { placeLabels } from "../../trainer/js/space/labels.js";
import { drawSpace } from "../../trainer/js/space/picture.js";
import { unpackStages } from "../../trainer/js/space/stages.js";
import { drawText } from "../../ui/js/canvas.js";
import { domId, h, useCanvas } from "../../ui/js/hooks.js";

const NARROWEST_WITH_AXES = 170;

/**
 * @typedef {object} MatrixView as model.py makes it
 * @property {any} scene
 * @property {string[]} names the apples'
 * @property {number} chosen
 * @property {boolean} whole whether to show the grid, and the input beside it
 * @property {number} reach how far the picture must extend
 * @property {string[]} sums the chosen apple's arithmetic at each stage
 * @property {string[]} between the same on the way to each stage, with {0}, {1} and {2} for where
 *   the two arrows and the apple are
 */

/** @param {{view: MatrixView, scene: Stages, still?: boolean, drawn?: (camera: Camera) => void, label: string}} props */
function Picture({ view: { names, chosen, whole, reach }, scene, still, drawn, label }) {
  const playhead = usePlayhead();
  const { ref, canvases } = useCanvas(
    (layer, size) => {
      const ctx = layer();
      const position = still ? 0 : playhead.position;
      const edge = still ? 1.2 : reach;
      const marks = !whole ? [] : playhead.position === 2 ? ["grid", "boundary"] : ["grid"];
      const box = [edge, edge, 0].map((end) => [-end, end]);
      const bare = still && size.width < NARROWEST_WITH_AXES;
      const camera = drawSpace(ctx, size, scene, position, { marks, box, bare });
      const pixels = names.map((_, i) => camera.at(scene.spans.points[0] + i));
      const weights = whole ? null : scene.train.x.map((row) => row[chosen]);
      if (position <= 1) drawBasis(ctx, camera, scene.spans.basis[0], weights);
      drawArrow(ctx, camera.pixel([0, 0]), pixels[chosen], "ink", 2, [7, 4]);
      drawCrosshair(ctx, pixels[chosen], 12);
      const shaft = [0.2, 0.4, 0.6, 0.8].map((share) =>
        camera.pixel(camera.point(scene.spans.points[0] + chosen).map((value) => share * value)),
      );
      for (const { text, at } of placeLabels(names, pixels, shaft)) drawText(ctx, text, at);
      drawn?.(camera);
    },
    [playhead],
  );
  return h("div", { ref, className: "plane", role: "img", "aria-label": label }, canvases);
}

/** @param {Props<{view?: MatrixView, number_format: object}>} props */
export function MatrixSpace({ id, view, number_format: format }) {
  const scene = React.useMemo(() => view && unpackStages(view.scene), [view]);
  const [sum, setSum] = React.useState("");

  /** @param {Camera} camera */
  function drawn(camera) {
    if (!view || !scene) return;
    const { basis, points } = scene.spans;
    const pairs = [basis[0], basis[0] + 1, points[0] + view.chosen].map((column) =>
      [0, 1].map((axis) => camera.along(axis, column).toLocaleString("en", format)).join(", "),
    );
    const between = view.between[Math.floor(camera.position)]?.replace(
      /{(\d)}/g,
      (_, n) => pairs[n],
    );
    setSum(view.sums[camera.position] ?? between.replaceAll("-", "−"));
  }

  const label = "The apples and the grid in the input plane";
  const pictures = [
    view?.whole && h(Picture, { key: "input", view, scene, still: true, label }),
    view && h(Picture, { key: "output", view, scene, drawn, label: view.sums.join(". ") }),
  ];
  return h(
    "div",
    { id: domId(id), className: "matrix-space" },
    h("div", { className: "twin" }, pictures),
    h("p", { className: "sum", "data-readout": "sum" }, sum),
  );
}
