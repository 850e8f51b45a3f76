/** One vector, or the whole grid, on its way through W and ReLU. */

import { usePlayhead } from "../../trainer/js/components/stage-player.js";
import { drawCrosshair } from "../../trainer/js/paint/markers.js";
import { drawArrow, drawBasis, drawHandles } from "../../trainer/js/space/arrows.js";
import { placeLabels } from "../../trainer/js/space/labels.js";
import { drawSpace } from "../../trainer/js/space/picture.js";
import { unpackStages } from "../../trainer/js/space/stages.js";
import { clamp } from "../../ui/js/arrays.js";
import { drawText } from "../../ui/js/canvas.js";
import { domId, h, useCanvas, useValue } from "../../ui/js/hooks.js";
import { zoom } from "../../ui/js/theme.js";
import { useDrag } from "../../ui/js/use-drag.js";

const NARROWEST_WITH_AXES = 170;
const SIDES = ["unripe", "ripe"];

/** @typedef {import("../../ui/js/use-drag.js").Drag} Drag */

/**
 * @typedef {object} MatrixView as model.py makes it
 * @property {any} scene
 * @property {string[]} names the apples'
 * @property {number} chosen
 * @property {boolean} whole whether to show the grid, and the input beside it
 * @property {number} reach how far the picture must extend
 * @property {boolean} is_flat
 * @property {string[]} sums the chosen apple's arithmetic at each stage
 * @property {string[]} between the same on the way to each stage, with {0}, {1} and {2} for where
 *   the two arrows and the apple are
 */

/**
 * The apples are in the page, over the canvas.
 * @param {{view: MatrixView, scene: Stages, apples: string[], drag?: Drag | null, still?: boolean, drawn?: (camera: Camera) => void, label: string}} props
 */
function Picture({ view, scene, apples, drag, still, drawn, label }) {
  const { names, chosen, whole } = view;
  const playhead = usePlayhead();
  const isAfterMatrix = useValue(playhead, () => playhead.position === 1);
  const onShow = React.useRef({ camera: /** @type {Camera | null} */ (null), reach: 0 }).current;
  // The picture must not zoom under the hand.
  const [isHeld, setHeld] = React.useState(false);
  if (!isHeld) onShow.reach = still ? 1.2 : view.reach;

  const { ref, canvases, locate } = useCanvas(
    (layer, size) => {
      const ctx = layer();
      const position = still ? 0 : playhead.position;
      const marks = !whole ? [] : playhead.position === 2 ? ["grid", "boundary"] : ["grid"];
      const box = [onShow.reach, onShow.reach, 0].map((end) => [-end, end]);
      const bare = still && size.width < NARROWEST_WITH_AXES;
      // A grid that has become one line would be lost among the axes.
      const gridWidth = view.is_flat ? 1 + 9 * Math.min(1, position) ** 8 : 1;
      const options = { marks, box, bare, gridWidth, hasPoints: false };
      const camera = drawSpace(ctx, size, scene, position, options);
      const pixels = names.map((_, i) => camera.at(scene.spans.points[0] + i));
      const weights = whole ? null : scene.train.x.map((row) => row[chosen]);
      const radius = clamp(camera.view.size / 24, 9, 22);
      if (position <= 1) drawBasis(ctx, camera, scene.spans.basis[0], weights);
      if (drag && position === 1) drawHandles(ctx, camera, scene.spans.basis[0]);
      drawArrow(ctx, camera.pixel([0, 0]), pixels[chosen], "ink", 2, [7, 4]);
      drawCrosshair(ctx, pixels[chosen], 1.35 * radius);
      const shaft = [0.2, 0.4, 0.6, 0.8].map((share) =>
        camera.pixel(camera.point(scene.spans.points[0] + chosen).map((value) => share * value)),
      );
      for (const { text, at } of placeLabels(names, pixels, shaft, radius)) drawText(ctx, text, at);
      ref.current
        .querySelectorAll(".placed-apple")
        .forEach((/** @type {any} */ apple, /** @type {number} */ i) => {
          const [left, top, width] = [...pixels[i], 2 * radius].map(
            (length) => `${zoom() * length}px`,
          );
          Object.assign(apple.style, { left, top, width });
        });
      onShow.camera = camera;
      drawn?.(camera);
    },
    [playhead],
  );
  const dragging = useDrag(
    isAfterMatrix ? drag : null,
    (event) => onShow.camera?.view.point(locate(event)) ?? null,
  );
  const holding = {
    onPointerDownCapture: () => setHeld(true),
    onPointerUp: () => setHeld(false),
    onPointerCancel: () => setHeld(false),
  };
  const placed = apples.map((svg, key) =>
    h("span", { key, className: "placed-apple", dangerouslySetInnerHTML: { __html: svg } }),
  );
  const attributes = { ref, className: "plane", role: "img", "aria-label": label };
  return h("div", { ...attributes, ...dragging, ...holding }, canvases, placed);
}

/** @param {Props<{view?: MatrixView, apples: string[], drag: Drag, is_fixed?: boolean, number_format: object}>} props */
export function MatrixSpace({ id, view, apples, drag, is_fixed: isFixed, number_format: format }) {
  const scene = React.useMemo(() => view && { ...unpackStages(view.scene), sides: SIDES }, [view]);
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
    view?.whole && h(Picture, { key: "input", view, scene, apples, still: true, label }),
    view &&
      h(Picture, {
        key: "output",
        view,
        scene,
        apples,
        drawn,
        drag: isFixed ? null : drag,
        label: view.sums.join(". "),
      }),
  ];
  return h(
    "div",
    { id: domId(id), className: "matrix-space" },
    h("div", { className: "twin" }, pictures),
    h("p", { className: "sum", translate: "no", "data-readout": "sum" }, sum),
  );
}
