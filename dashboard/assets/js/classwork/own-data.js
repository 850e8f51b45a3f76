/** The dialog for a class's own data: drawn, pasted or from a file. */

import { make } from "../core/dom.js";
import { chooser, encoded } from "../core/files.js";
import { asker } from "../core/gate.js";
import { action, Dialog, field, hint, menu, row } from "./dialog.js";
import { Pad } from "./pad.js";

/**
 * @typedef {import("../core/settings.js").Texts} Texts
 * @typedef {import("../core/page.js").Page} Page
 */

const ROLES = ["Across (x₁)", "Up (x₂)", "Label"];

/** @type {(names: string[], rows: string[][], chosen: number[]) => HTMLElement} */
function previewTable(names, rows, chosen) {
  /** @type {(tag: "th" | "td", cells: string[]) => HTMLElement} */
  const line = (tag, cells) =>
    make(
      "tr",
      {},
      ...cells.map((text, i) => make(tag, { class: chosen.includes(i) ? "chosen" : "" }, text)),
    );
  const table = make(
    "table",
    {},
    make("thead", {}, line("th", names)),
    make("tbody", {}, ...rows.map((cells) => line("td", cells))),
  );
  return make(
    "div",
    { class: "table-box", tabindex: 0, role: "group", "aria-label": "The first rows" },
    table,
  );
}

/** @type {(page: Page, dialog: Dialog, use: (patch: Texts) => void) => HTMLElement} */
function tablePanel(page, dialog, use) {
  const ask = asker("table", page.signal, (why) => {
    shown.replaceChildren();
    dialog.refuse(why);
  });
  const shown = make("fieldset", { class: "control-list" });

  /** @type {(content: string, choice?: object) => void} */
  function read(content, choice = {}) {
    dialog.refuse();
    shown.disabled = true;
    if (!shown.childElementCount) shown.append(hint("Reading…"));
    ask(
      { content, ...choice },
      ({ names, rows, columns, labels, positive, notices = [], problem, patch }) => {
        const focused = shown.dataset.last;
        const pickers = ROLES.map((role, k) =>
          menu(
            role,
            names.map((/** @type {string} */ name, /** @type {number} */ i) => [`${i}`, name]),
            `${columns[k]}`,
          ),
        );
        const one = menu(
          "Class 1 is",
          labels.map((/** @type {string} */ it) => [it, it]),
          positive,
        );
        for (const select of [...pickers, one]) {
          select.addEventListener("change", () => {
            shown.dataset.last = select.ariaLabel ?? "";
            const kept = select === pickers[2] ? "" : one.value;
            read(content, { columns: pickers.map((it) => Number(it.value)), positive: kept });
          });
        }
        const fields = [...pickers, one].map((select) => field(select.ariaLabel ?? "", select));
        const done = patch ? [row(action("Use this table", () => use(patch), "primary"))] : [];
        const said = make(
          "div",
          { role: "status" },
          ...notices.map((/** @type {string} */ it) => hint(it)),
        );
        shown.replaceChildren(
          previewTable(names, rows, columns),
          make("div", { class: "pickers" }, ...fields),
          said,
          ...done,
        );
        shown.disabled = false;
        dialog.refuse(problem);
        [...pickers, one].find((select) => select.ariaLabel === focused)?.focus();
      },
    );
  }
  /** @param {Blob | string} given */
  const take = (given) => encoded(given).then(read, dialog.refuse);

  const pasted = make("textarea", { class: "form-control", rows: 3, wrap: "off" });
  pasted.addEventListener("input", () => pasted.value.trim() && take(pasted.value));
  const { rows, used } = page.given.classwork.limits;
  const limits = `CSV, TSV or XLSX, up to 5 MB and ${rows.toLocaleString("en")} rows, of which ${used.toLocaleString("en")} are sampled. Nothing is kept on the server.`;
  const panel = make("div");
  const choose = action("Choose a file", chooser(panel, take));
  panel.append(
    make("h3", {}, "Bring a table"),
    row(choose),
    hint(limits),
    field("Or paste one", pasted),
    shown,
  );
  return panel;
}

/** @param {import("../trainer/trainer.js").Trainer} trainer */
export function ownData(trainer) {
  const { page, run, settings } = trainer;
  const dialog = new Dialog(page, "Your data", "wide");
  /** @param {Texts} patch */
  function use(patch) {
    trainer.propose(patch);
    dialog.close();
  }
  const pad = new Pad(page, page.given.classwork.limits.linked);
  const ask = asker("drawing", page.signal, dialog.refuse);
  const done = action(
    "Use these points",
    () => {
      if (new Set(pad.drawing.y).size < 2) dialog.refuse("Draw some points of each class.");
      else ask({ points: pad.drawing }, ({ patch }) => use(patch));
    },
    "primary",
  );
  const drawing = make("div", {}, make("h3", {}, "Draw points"), pad.element, row(done));
  dialog.body.append(make("div", { class: "columns" }, drawing, tablePanel(page, dialog, use)));

  /** The points that the pad was last given. What was drawn since is kept until they change. */
  let loaded = "";
  return () => {
    const { own, axes } = run.scene ?? {};
    if (settings.get("own") && settings.get("data") !== "own")
      return trainer.propose({ data: "own" });
    trainer.pause();
    dialog.open();
    if (own && !run.outdated && loaded !== settings.get("own")) {
      loaded = settings.get("own");
      pad.load(own.drawing && { ...own.drawing, window: axes?.window });
    }
  };
}
