/** A table whose boxes hold the points that the teacher has typed. */

import { showPoints } from "../../mark_tables/typed.js";
import { h } from "../../ui/js/hooks.js";
import { patchHtml } from "../../ui/js/patch.js";

/** @param {Props<{html: string}>} props */
export function PointsTable({ html, className }) {
  const ref = React.useRef(/** @type {any} */ (null));
  React.useLayoutEffect(() => {
    patchHtml(ref.current, html);
    showPoints(ref.current);
  }, [html]);
  return h("div", { ref, className });
}
