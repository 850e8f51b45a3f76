/** A 3D picture, as SVG. It is drawn afresh at each angle of the Orbit around it. */

import { domId, h, useCanvas } from "../hooks.js";
import { inPaintingOrder } from "../perspective.js";
import { OrbitContext } from "./orbit.js";

/** @typedef {import("../perspective.js").Shape} Shape */

const ROOM = 3.2; // the picture's side, in half-widths of the sheet
const EMPTY = { shapes: [], classes: "", middle: 0 };

/** @type {(shape: Shape, key: number, pixels: number[][]) => unknown} */
function element({ kind, classes, svg, opacity }, key, pixels) {
  const props = { key, className: classes, opacity };
  if (kind === "face") return h("polygon", { ...props, points: pixels.join(" ") });
  if (kind === "lines") {
    return h("path", { ...props, d: pixels.map((end, i) => (i % 2 ? "L" : "M") + end).join("") });
  }
  const transform = `translate(${pixels[0]})`;
  return h("g", { ...props, transform, dangerouslySetInnerHTML: { __html: svg } });
}

/** @param {Props<{label: string, figure?: {shapes: Shape[], classes: string, middle: number}}>} props */
export function AngledView({ id, label, figure: { shapes, classes, middle } = EMPTY }) {
  const { angles, setTurnable } = React.useContext(OrbitContext);
  React.useEffect(() => setTurnable(true), []);
  const { ref, size } = useCanvas(() => {}, [], 0);
  const { width, height } = size;
  const side = Math.min(width, height);
  const drawn = inPaintingOrder(shapes, angles, side / ROOM, middle).map(({ index, pixels }) =>
    element(shapes[index], index, pixels),
  );
  const picture = {
    viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    role: "img",
    "aria-label": label,
  };
  const className = `angled ${classes} ${side < 400 ? "small-marks" : ""}`;
  return h("div", { ref, id: domId(id), className }, side > 0 && h("svg", picture, drawn));
}
