/** How many points of each class were called each class. A count selects its points. */

import { h, useValue } from "../../../ui/js/hooks.js";
import { usePlayback } from "./player.js";

export function ConfusionTable() {
  const playback = usePlayback();
  const setup = useValue(playback, () => playback.run.setup);
  const selection = useValue(playback, () => playback.selection);
  /** @type {number[][]} */
  const rows = JSON.parse(
    useValue(playback, () => JSON.stringify(playback.readout("confusion") || [])),
  );
  if (!setup || !rows.length) return null;
  const names = rows.length > 2 ? setup.classes : ["class 0", "class 1"];
  const heads = rows.length > 2 ? setup.classes : ["called 0", "called 1"];

  /** @type {(count: number, label: number, called: number) => unknown} */
  function cell(count, label, called) {
    const name = `c${label}.${called}`;
    const attributes = {
      className: count ? (label === called ? "right" : "wrong") : "none",
      "aria-label": `${count}: ${names[label]}, called ${names[called]}`,
      "aria-pressed": name === selection,
      "data-readout": `confusion${label}${called}`,
      "data-value": count,
      tabIndex: count ? 0 : -1,
      onClick: () => playback.select(name === selection ? "" : name),
    };
    return h("td", { key: called }, h("button", attributes, count));
  }
  /** @type {(scope: string, name: string) => unknown} */
  const heading = (scope, name) => h("th", { scope, title: name }, name);

  const set = setup.readouts.confusion_set;
  const corner = h("th", { scope: "col", "data-readout": "confusion_set", "data-value": set }, set);
  const body = rows.map((counts, label) =>
    h("tr", null, heading("row", names[label]), ...counts.map((n, k) => cell(n, label, k))),
  );
  return h(
    "table",
    { className: "confusion result", "data-size": rows.length > 4 ? "large" : "small" },
    rows.length > 2 && h("caption", null, "Rows are labels. Columns are the network's answers."),
    h("thead", null, h("tr", null, corner, ...heads.map((name) => heading("col", name)))),
    h("tbody", null, ...body),
  );
}
