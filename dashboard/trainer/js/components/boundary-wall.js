/** Many networks' boundaries, side by side. */

import { h } from "../../../ui/js/hooks.js";
import { Thumbnail } from "./thumbnail.js";

const [SMALLEST, LARGEST] = [36, 640]; // pixels, for a picture
const WORTH_A_CAPTION = 72;
const [GAP, CAPTION] = [8, 0.15]; // the second is a share of the picture's height

/**
 * @typedef {object} Tile
 * @property {string} key
 * @property {string} shape these two are keys of the wall's `parts`
 * @property {string} points
 * @property {string} parameters
 * @property {string} caption
 * @property {string} [name] the student's
 * @property {string} [alias] what stands for it while names are hidden
 * @property {string} [command] for a teacher's click
 */

/** The fewest columns in which they all fit. @type {(count: number, size: Size) => number} */
export function columnsFor(count, { width, height }) {
  const most = Math.max(1, Math.floor((width + GAP) / (SMALLEST + GAP)));
  for (let columns = Math.ceil(width / LARGEST); columns < most; columns++) {
    const side = (width + GAP) / columns - GAP;
    const pitch = side * (side < WORTH_A_CAPTION ? 1 : 1 + CAPTION) + GAP;
    if (Math.ceil(count / columns) * pitch <= height) return columns;
  }
  return most;
}

const Picture = React.memo(
  (/** @type {any} */ { parts, shape, points, parameters, isBare }) => {
    const model = { ...parts[shape], train: isBare ? undefined : parts[points], parameters };
    return h(Thumbnail, { models: [model], kind: "field" });
  },
  (old, now) =>
    ["shape", "points", "parameters", "isBare"].every((name) => old[name] === now[name]),
);

/** @type {(tile: Tile, parts: object, isBare: boolean) => unknown} */
function figure({ key, caption, name, alias, command, ...drawn }, parts, isBare) {
  const picture = h(Picture, { parts, isBare, ...drawn });
  const label = `Show large: ${caption}`;
  const pressed = h("button", { "data-command": command, "aria-label": label }, picture);
  const named = name && h("bdi", { className: "name" }, h("span", null, name), h("i", null, alias));
  return h("figure", { key }, command ? pressed : picture, h("figcaption", null, named, caption));
}

/** @param {Props<{wall: {tiles: Tile[], parts: object}, fills?: boolean}>} props */
export function BoundaryWall({ wall: { tiles, parts }, fills }) {
  const ref = React.useRef(/** @type {any} */ (null));
  const [room, setRoom] = React.useState({ width: 0, height: 0 });
  React.useLayoutEffect(() => {
    function measure() {
      const { top, width } = ref.current.getBoundingClientRect();
      setRoom({ width, height: innerHeight - top - scrollY - GAP });
    }
    if (!fills) return;
    measure();
    window.addEventListener("resize", measure);
    return () => window.removeEventListener("resize", measure);
  }, []);
  const columns = fills && room.width ? columnsFor(tiles.length, room) : 0;
  const side = columns && (room.width + GAP) / columns - GAP;
  const isBare = Boolean(fills) && side < WORTH_A_CAPTION; // points would hide the boundary too
  const attributes = {
    ref,
    className: `boundaries ${fills ? "fills" : ""} ${isBare ? "bare" : ""}`,
    style: fills ? { "--columns": columns, "--side": `${side}px` } : undefined,
  };
  return h(
    "div",
    attributes,
    (columns > 0 || !fills) && tiles.map((tile) => figure(tile, parts, isBare)),
  );
}
