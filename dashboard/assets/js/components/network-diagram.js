/** The network as a picture, with a button on each unit and a stepper over each hidden layer. */

import { drawUnits, drawWeights, layOut, parameterAt } from "../paint/diagram.js";
import { Tiles } from "../paint/shading.js";
import { ARROWS, domId, h, useCanvas, useValue } from "./hooks.js";
import { usePlayback } from "./player.js";

const THUMBNAIL = 33; // samples along a side
const EDGES_A_FRAME = 60; // a larger network's edges are redrawn only every few frames

/** The hovered weight, at the epoch on show. @param {{scene: Scene, hovered: any, format: object}} props */
function Tip({ scene, hovered: { name, index, pixel, share }, format }) {
  const playback = usePlayback();
  const weight = useValue(playback, () => playback.run.frame?.parameters[index] ?? 0);
  const [layer, unit, source] = name.slice(1).split(".").map(Number);
  const from = source ? scene.units[layer - 1]?.[source - 1]?.symbol : "bias";
  const text = weight.toLocaleString("en", format).replace("-", "−");
  const style = { left: pixel[0], top: pixel[1] - 38, transform: `translateX(-${100 * share}%)` };
  return h(
    "div",
    { className: "tip", style },
    `${from} → ${scene.units[layer]?.[unit - 1]?.symbol}: ${text}`,
  );
}

/** @param {Props<{resizable: string, weight_format: object}>} props */
export function NetworkDiagram({ id, resizable, weight_format: format, setProps }) {
  const playback = usePlayback();
  const { run } = playback;
  const scene = useValue(playback, () => run.scene);
  const selection = useValue(playback, () => playback.selection);
  const marks = JSON.parse(useValue(playback, () => JSON.stringify(run.check?.marks ?? {})));
  const [hovered, setHovered] = React.useState(/** @type {any} */ (null));
  const [focused, setFocused] = React.useState("u1.1");
  const frames = React.useRef(0);

  const { ref, size, canvases, locate } = useCanvas(
    (layer) => {
      const { grid } = playback;
      if (!grid || !run.frame || run.scene !== scene) return;
      if (!run.playing || frames.current++ % Math.ceil(layout.edges.length / EDGES_A_FRAME) === 0) {
        drawWeights(layer(0), layout, run.frame.parameters, [playback.selection, hovered?.name]);
      }
      drawUnits(layer(1), layout, tiles, grid);
    },
    [playback],
    2,
  );
  const widths = scene?.network.widths ?? [1, 1];
  const layout = React.useMemo(() => layOut(widths, size), [scene, size]);
  const tiles = React.useMemo(() => new Tiles(THUMBNAIL, layout.units.flat().length), [scene]);

  /** @param {MouseEvent} event */
  const under = (event) =>
    event.target instanceof HTMLButtonElement ? null : parameterAt(layout, locate(event));
  /** @param {string} name */
  const toggle = (name) => playback.select(name === selection ? "" : name);
  const handlers = {
    onPointerLeave: () => setHovered(null),
    onPointerMove(/** @type {MouseEvent} */ event) {
      const [found, pixel] = [under(event), locate(event)];
      setHovered(found && { ...found, pixel, share: pixel[0] / size.width });
    },
    onClick(/** @type {MouseEvent} */ event) {
      if (!(event.target instanceof HTMLButtonElement)) toggle(under(event)?.name ?? "");
    },
  };

  /** The units are one tab stop, and arrow keys move between them. @type {(layer: number, unit: number) => (event: KeyboardEvent) => void} */
  const move = (layer, unit) => (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, up] = ARROWS[event.key];
    const name = `u${layer + across}.${Math.min(unit - up, widths[layer + across])}`;
    ref.current.querySelector(`[data-unit="${name}"]`)?.focus();
  };

  /** @type {(layer: number, verb: string, sign: string) => unknown} */
  const stepper = (layer, verb, sign) =>
    resizable !== "hidden" &&
    h(
      "button",
      {
        disabled: resizable === "locked",
        "aria-label": `${verb} layer ${layer}`,
        onClick: () =>
          setProps({ resized: { name: `${verb.toLowerCase()}:${layer}`, stamp: Date.now() } }),
      },
      sign,
    );

  const tabStop = layout.units[Number(focused[1])]?.[Number(focused.slice(3)) - 1]
    ? focused
    : "u1.1";
  const columns = scene?.units.map((units, layer) => {
    const { left, size: side } = layout.units[layer][0];
    const isHidden = layer > 0 && layer < widths.length - 1;
    const heading = isHidden
      ? [stepper(layer, "Narrow", "−"), units.length, stepper(layer, "Widen", "+")]
      : [layer ? "output" : "inputs"];
    const buttons = units.map(({ symbol, title }, i) => {
      const name = `u${layer}.${i + 1}`;
      return h("button", {
        key: name,
        className: "unit",
        style: { left, top: layout.units[layer][i].top, width: side, height: side },
        tabIndex: name === tabStop ? 0 : -1,
        "aria-label": title,
        "aria-pressed": name === selection,
        "data-unit": name,
        "data-mark": marks[name],
        "data-symbol": layer ? undefined : symbol,
        onClick: () => toggle(name),
        onFocus: () => setFocused(name),
        onKeyDown: move(layer, i + 1),
      });
    });
    const head = h(
      "div",
      { className: "column-head", style: { left: left + side / 2 } },
      ...heading,
    );
    return h(React.Fragment, { key: layer }, head, buttons);
  });
  const looks = [hovered && "pointing", size.width / widths.length < 66 && "crowded"];
  const className = ["diagram result", ...looks].filter(Boolean).join(" ");
  const tip = scene && hovered && h(Tip, { scene, hovered, format });
  return h("div", { ref, id: domId(id), className, ...handlers }, canvases, columns, tip);
}
