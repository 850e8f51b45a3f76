/** The worksheet's text as it is stored, with its first mistake. */

import { button, h } from "../../ui/js/hooks.js";

/** @type {(area: HTMLTextAreaElement, line: number) => void} */
function selectLine(area, line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(start, start);
  area.focus(); // which scrolls to the cursor, but not to a selection
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/** @param {{text: string, shown: {mistake?: string, line: number}, typed: (text: string) => void, left: () => void}} props */
export function Source({ text, shown: { mistake, line }, typed, left }) {
  const ref = React.useRef(/** @type {any} */ (null));
  const jump = button("Go to the line", () => selectLine(ref.current, line), {
    className: "btn btn-link",
  });
  return h(
    React.Fragment,
    null,
    h("textarea", {
      ref,
      className: "form-control source",
      "aria-label": "The worksheet's text",
      value: text,
      onChange: (/** @type {any} */ { target }) => typed(target.value),
      onBlur: left,
    }),
    mistake && h("p", { className: "refusal", role: "alert" }, mistake, " ", jump),
  );
}
