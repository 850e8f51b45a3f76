/** The components of points_tables.py and own_worksheets.py. */

import { Drafts, draftLabel } from "../../course/js/drafts.js";
import { showPoints } from "../../mark_tables/typed.js";
import { browserStorage } from "../../ui/js/browser-storage.js";
import { domId, h, useStorage } from "../../ui/js/hooks.js";
import { patchHtml } from "../../ui/js/patch.js";
import { pickFor } from "../../ui/js/picking.js";

/** @param {Props<{html: string}>} props */
export function PointsTable({ id, html, className, setProps }) {
  const ref = React.useRef(/** @type {any} */ (null));
  React.useLayoutEffect(() => {
    patchHtml(ref.current, html);
    showPoints(ref.current);
  }, [html]);
  return h("div", { ref, id: domId(id), className, onClick: pickFor(setProps) });
}

/** @param {Props<{wanted?: {name: string, starts: boolean}}>} props */
export function DraftChooser({ wanted, setProps }) {
  useStorage(browserStorage);
  const [drafts] = React.useState(() => new Drafts(browserStorage));
  const [chosenId, setChosenId] = React.useState("");
  React.useEffect(() => {
    const text = wanted && drafts.asSet(wanted.name);
    if (text) setProps({ chosen: { text, starts: wanted.starts, stamp: Date.now() } });
  }, [wanted]);
  const { all } = drafts;
  if (!all.length) return null;
  /** @param {any} event */
  function onChange({ target }) {
    const text = all.find((draft) => draft.id === target.value)?.text;
    setChosenId(target.value);
    setProps({ chosen: { text, stamp: Date.now() } });
  }
  const menu = h(
    "select",
    { className: "form-select", value: chosenId, onChange },
    h("option", { value: "", disabled: true }, "Choose…"),
    all.map((draft) => h("option", { key: draft.id, value: draft.id }, draftLabel(draft))),
  );
  return h("label", { className: "form-field" }, "Or choose one of your drafts", menu);
}
