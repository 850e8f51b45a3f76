/** A grid and points, moving through the stages of a forward pass. */

import { unpack } from "../../../ui/js/arrays.js";
import { OrbitContext } from "../../../ui/js/components/orbit.js";
import { h, useCanvas, useValue } from "../../../ui/js/hooks.js";
import { useDrag } from "../../../ui/js/use-drag.js";
import { drawGradients } from "../space/gradients.js";
import { drawOwnLine, drawSpace } from "../space/picture.js";
import { Tracer } from "../space/stages.js";
import { useInView, usePlayback } from "./player.js";
import { usePlayhead } from "./stage-player.js";

const LIVE_FINENESS = 8;
const NAME = "The grid and points";

/** @typedef {import("../../../ui/js/use-drag.js").Drag} Drag */

/**
 * @param {() => Stages | undefined} sceneOnShow
 * @param {import("../playback/animation.js").Animation[]} animations besides the stages' own
 * @param {(ctx: Context, camera: Camera) => void} [drawOver]
 * @param {Drag | null} [drag]
 */
function useSpace(sceneOnShow, animations = [], bare = false, drawOver = undefined, drag = null) {
  const playhead = usePlayhead();
  const { angles, setTurnable } = React.useContext(OrbitContext);
  const view = React.useRef(/** @type {Camera["view"] | null} */ (null));
  const { ref, canvases, locate } = useCanvas(
    (layer, size) => {
      const scene = sceneOnShow();
      const { stop, stage } = playhead;
      const ctx = layer();
      if (!scene || !stop) return;
      const camera = drawSpace(ctx, size, scene, stage, { marks: stop.marks, angles, bare });
      drawOver?.(ctx, camera);
      view.current = camera.view;
      setTurnable(camera.depth > 0);
      const axes = camera.names.filter(Boolean).join(", ");
      ref.current.setAttribute("aria-label", `${NAME}, on axes ${axes}.`);
    },
    [playhead, ...animations],
  );
  const dragging = useDrag(drag, (event) => view.current?.point(locate(event)) ?? null);
  const attributes = { role: "img", "aria-label": NAME, ...dragging };
  return {
    ref,
    element: h("div", { ref, className: "plane space result", ...attributes }, canvases),
  };
}

/** @param {Props<{bare?: boolean, line?: number[], drag?: Drag}>} props */
export function Space({ bare, line, drag }) {
  const playhead = usePlayhead();
  const sceneOnShow = () => playhead.scenes.get(playhead.stop?.scene ?? "");

  /** @type {(ctx: Context, camera: Camera) => void} */
  function drawLine(ctx, camera) {
    const scene = sceneOnShow();
    const { stop, stage } = playhead;
    const isDue = stop?.marks.includes("own-line") && stage === stop.stages[1];
    if (line && scene && isDue) drawOwnLine(ctx, camera, scene, line);
  }
  const hasLine = useValue(playhead, () => playhead.stop?.marks.includes("own-line"));
  return useSpace(sceneOnShow, [], bare, drawLine, hasLine ? drag : null).element;
}

/** @param {Props<{arrows?: {epoch: number, points: number[], slopes: string[][], captions: string[]}}>} props */
export function LiveSpace({ arrows, setProps }) {
  const playback = usePlayback();
  const playhead = usePlayhead();
  /** @type {{current: {tracer?: Tracer, point?: string, traced?: Stages}}} */
  const made = React.useRef({});

  function sceneOnShow() {
    const { setup, frame } = playback.run;
    const { point } = playback;
    if (!setup || !frame) return undefined;
    let { tracer, traced } = made.current;
    if (!tracer || tracer.model !== setup || made.current.point !== `${point}`) {
      tracer = new Tracer(setup, LIVE_FINENESS, point);
      traced = undefined;
    }
    if (traced?.parameters !== frame.parameters) traced = tracer.trace(frame.parameters);
    made.current = { tracer, traced, point: `${point}` };
    return traced;
  }

  const isBackward = useValue(playhead, () => playhead.isBackward);
  React.useEffect(() => setProps({ is_backward: isBackward }), [isBackward]);
  // They belong to the frame that was on show when they came.
  const madeFor = React.useMemo(() => playback.run.frame, [arrows]);

  /** @type {(ctx: Context, camera: Camera) => void} */
  function drawArrows(ctx, camera) {
    const { tracer } = made.current;
    const { frame, epoch } = playback.run;
    if (!isBackward || !tracer || arrows?.epoch !== epoch || frame !== madeFor) return;
    if (arrows.slopes.length !== tracer.model.stages.length) return;
    const slopes = tracer.project(arrows.slopes.map((rows) => rows.map(unpack)));
    const columns = arrows.points.map((point) => tracer.spans.points[0] + point);
    drawGradients(ctx, camera, columns, slopes, arrows.captions[Math.round(camera.position)]);
  }

  // Only one of the two plays at a time, and the one that was started last wins.
  React.useEffect(() => {
    let wasTouring = false;
    return playhead.subscribe(() => {
      if (playhead.touring && playback.run.playing) {
        if (wasTouring) playhead.go(playhead.last);
        else playback.act((run) => run.pause());
      }
      wasTouring = playhead.touring;
    });
  }, []);
  const { ref, element } = useSpace(sceneOnShow, [playback], false, drawArrows);
  useInView(ref);
  return element;
}
