/** The network as a picture, with a button on each unit and a stepper over each hidden layer. */

import { ARROWS, domId, h, useCanvas, useValue } from "../../../ui/js/hooks.js";
import { zoom } from "../../../ui/js/theme.js";
import { drawImages, drawUnits, drawWeights, layOut, parameterAt } from "../paint/diagram.js";
import { Tiles } from "../paint/shading.js";
import { useInView, usePlayback } from "./player.js";

const THUMBNAIL = 33; // samples along a side
const EDGES_A_FRAME = 120; // a larger network's edges are redrawn less often than its units

/** A place on the canvas, as a style. @param {Record<string, number>} lengths */
const zoomed = (lengths) =>
  Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, zoom() * length]));

/** Pixels for the names before the inputs and after the outputs. @param {Setup | null} setup */
const labelRoom = (setup) =>
  [setup?.units[0], setup?.units.at(-1)].map((units = [], end) =>
    Math.max(end ? 12 : 44, ...units.map(({ label }) => 8 + 6 * label.length)),
  );

/** The hovered weight, at the epoch on show. @param {{setup: Setup, hovered: any, format: object}} props */
function Tip({ setup, hovered: { name, index, pixel, share }, format }) {
  const playback = usePlayback();
  const weight = useValue(playback, () => playback.run.frame?.parameters[index] ?? 0);
  const [layer, unit, source] = name.slice(1).split(".").map(Number);
  const from = source ? setup.units[layer - 1]?.[source - 1]?.symbol : "bias";
  const text = weight.toLocaleString("en", format).replace("-", "−");
  const style = {
    ...zoomed({ left: pixel[0], top: pixel[1] - 38 }),
    transform: `translateX(-${100 * share}%)`,
  };
  return h(
    "div",
    { className: "tip", style },
    `${from} → ${setup.units[layer]?.[unit - 1]?.symbol}: ${text}`,
  );
}

/** @param {Props<{resizable: string, weight_format: object}>} props */
export function NetworkDiagram({ id, resizable, weight_format: format, setProps }) {
  const playback = usePlayback();
  const { run } = playback;
  const setup = useValue(playback, () => run.setup);
  const selection = useValue(playback, () => playback.selection);
  const marks = JSON.parse(useValue(playback, () => JSON.stringify(run.check?.marks ?? {})));
  const [hovered, setHovered] = React.useState(/** @type {any} */ (null));
  const [focused, setFocused] = React.useState("u1.1");
  const frames = React.useRef(0);

  const { ref, size, canvases, locate } = useCanvas(
    (layer) => {
      if (!setup || !run.frame || run.setup !== setup) return;
      if (
        !run.playing ||
        frames.current++ % Math.ceil((layout.edges.length + 1) / EDGES_A_FRAME) === 0
      ) {
        drawWeights(layer(0), layout, run.frame.parameters, [playback.selection, hovered?.name]);
      }
      const { images } = playback;
      const grid = !images && playback.grid;
      if (images) drawImages(layer(1), layout, images);
      if (grid) drawUnits(layer(1), layout, tiles, grid);
    },
    [playback],
    2,
    "side",
  );
  useInView(ref);
  const widths = setup?.network.widths ?? [1, 1];
  const layout = React.useMemo(() => layOut(widths, size, labelRoom(setup)), [setup, size]);
  const tiles = React.useMemo(() => new Tiles(THUMBNAIL, layout.units.flat().length), [setup]);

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
    const columns = layer ? 1 : layout.columns;
    const isInBlock = columns > 1 && (across < 0 || (unit % columns > 0 && unit < widths[0]));
    const [to, step] = isInBlock ? [0, across] : [layer + across, 0];
    const name = `u${to}.${Math.min(unit + step - up * columns, widths[to])}`;
    ref.current.querySelector(`[data-unit="${name}"]`)?.focus();
  };

  /** @type {(layer: number, by: number, verb: string, sign: string) => unknown} */
  const stepper = (layer, by, verb, sign) =>
    resizable !== "hidden" &&
    h(
      "button",
      {
        disabled: resizable === "locked",
        "aria-label": `${verb} layer ${layer}`,
        onClick: () => setProps({ resized: { name: "ResizeLayer", layer, by, stamp: Date.now() } }),
      },
      sign,
    );

  const tabStop = layout.units[Number(focused[1])]?.[Number(focused.slice(3)) - 1]
    ? focused
    : "u1.1";
  const columns = setup?.units.map((units, layer) => {
    const squares = layout.units[layer];
    const isBlock = layer === 0 && layout.columns > 1;
    const isHidden = layer > 0 && layer < widths.length - 1;
    const heading = isHidden
      ? [stepper(layer, -1, "Narrow", "−"), units.length, stepper(layer, 1, "Widen", "+")]
      : [
          layer
            ? units.length > 1
              ? "scores"
              : "output"
            : `${isBlock ? `${units.length} ` : ""}inputs`,
        ];
    const buttons = units.map(({ label, title }, i) => {
      const name = `u${layer}.${i + 1}`;
      const { left, top, size: side } = squares[i];
      return h("button", {
        key: name,
        className: "unit",
        style: zoomed({ left, top, width: side, height: side }),
        tabIndex: name === tabStop ? 0 : -1,
        title,
        "aria-label": title,
        "aria-pressed": name === selection,
        "data-unit": name,
        "data-mark": marks[name],
        [layer ? "data-after" : "data-before"]: isBlock ? undefined : label || undefined,
        "data-long": label.length > 6 || undefined,
        onClick: () => toggle(name),
        onFocus: () => setFocused(name),
        onKeyDown: move(layer, i + 1),
      });
    });
    const middle = squares[0].left + (squares[0].size * (isBlock ? layout.columns : 1)) / 2;
    const head = h(
      "div",
      { className: "column-head", style: zoomed({ left: middle }) },
      ...heading,
    );
    return h(React.Fragment, { key: layer }, head, buttons);
  });
  const looks = [hovered && "pointing", size.width / widths.length < 66 && "crowded"];
  const className = ["diagram result", ...looks].filter(Boolean).join(" ");
  const tip = setup && hovered && h(Tip, { setup, hovered, format });
  return h("div", { ref, id: domId(id), className, ...handlers }, canvases, columns, tip);
}
