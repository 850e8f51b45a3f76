/** The apples' 3D picture, as SVG. It is drawn afresh at each angle of the Orbit around it. */

import { OrbitContext } from "../../ui/js/components/orbit.js";
import { domId, h, useCanvas } from "../../ui/js/hooks.js";
import { inPaintingOrder } from "./perspective.js";

/** @typedef {import("./perspective.js").Shape} Shape */

const ROOM = 3.2; // the picture's side, in half-widths of the sheet

/** @type {(shape: Shape, key: number, pixels: number[][]) => unknown} */
function element({ classes, svg }, key, pixels) {
  const props = { key, className: classes };
  if (svg) {
    const transform = `translate(${pixels[0]})`;
    return h("g", { ...props, transform, dangerouslySetInnerHTML: { __html: svg } });
  }
  return h(pixels.length > 2 ? "polygon" : "polyline", { ...props, points: pixels.join(" ") });
}

/** @param {Props<{figure?: {shapes: Shape[], opaque: boolean}}>} props */
export function AngledView({ id, figure: { shapes, opaque } = { shapes: [], opaque: false } }) {
  const { angles, setTurnable } = React.useContext(OrbitContext);
  React.useEffect(() => setTurnable(true), []);
  const { ref, size } = useCanvas(() => {}, [], 0);
  const { width, height } = size;
  const side = Math.min(width, height);
  const drawn = inPaintingOrder(shapes, angles, side / ROOM).map(({ index, pixels }) =>
    element(shapes[index], index, pixels),
  );
  const picture = {
    viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    role: "img",
    "aria-label": "The apples, in 3D",
  };
  const className = `apple-map angled ${opaque ? "opaque" : ""} ${side < 400 ? "small-marks" : ""}`;
  return h("div", { ref, id: domId(id), className }, side > 0 && h("svg", picture, drawn));
}
