/** The Share dialog: an assignment's link, QR code and iframe. */

import { make, setText } from "../core/dom.js";
import { asker } from "../core/gate.js";
import { encode } from "../core/settings.js";
import { action, copyable, Dialog, field, hint, menu, row } from "./dialog.js";

/**
 * @typedef {import("../core/page.js").Page} Page
 * @typedef {import("./goal.js").Condition} Condition
 */

const PRESETS = {
  "Fix the data": ["data", "points", "test_points", "noise", "holdout", "data_seed", "output"],
  "No typed weights": ["weights"],
  "No training": ["play", "step"],
};

/** Rows of measure, sign and number. @param {Page} page */
function goalEditor({ settings, given }) {
  const { labels = {}, signs } = /** @type {any} */ (settings.form.goal);
  /** @type {Condition[]} */
  const conditions = given.classwork.goal;
  const rows = Array.from({ length: Math.max(2, conditions.length) }, (_, i) => {
    const { measure = "", sign = i ? "<=" : ">=", bound } = conditions[i] ?? {};
    const name = `Goal ${i + 1}`;
    const what = menu(`${name} measure`, [["", "nothing"], ...Object.entries(labels)], measure);
    const how = menu(`${name} comparison`, Object.entries(signs), sign);
    const number = make("input", { class: "form-control", "aria-label": `${name} value` });
    const percent = measure.includes("accuracy");
    if (bound !== undefined) number.value = percent ? `${+(100 * bound).toFixed(9)}%` : `${bound}`;
    what.addEventListener("input", () => {
      how.value = what.value.includes("accuracy") ? ">=" : "<=";
      number.placeholder = what.value.includes("accuracy") ? "95%" : "";
    });
    const text = () => {
      const grouped = what.value === "epoch" || what.value === "parameters";
      const typed = number.value.trim().replace(",", grouped ? "" : ".");
      return what.value && typed ? what.value + how.value + typed : "";
    };
    return { element: make("div", { class: "condition" }, what, how, number), text };
  });
  return {
    element: make(
      "fieldset",
      { class: "field" },
      make("legend", {}, "Goal"),
      ...rows.map((it) => it.element),
    ),
    text: () =>
      rows
        .map((it) => it.text())
        .filter(Boolean)
        .join(","),
  };
}

/**
 * Show, lock or hide, for each control.
 * @param {Page} page
 * @param {() => void} changed
 */
function partsEditor({ settings, given }, changed) {
  /** @type {Map<string, HTMLSelectElement>} */
  const menus = new Map();
  const groups = Object.entries(given.classwork.parts).map(([title, parts]) => {
    const rows = Object.entries(parts).map(([part, label]) => {
      const now = ["hide", "lock"].find((key) => settings.list(key).includes(part)) ?? "";
      const select = menu(
        label,
        [
          ["", "Show"],
          ["lock", "Lock"],
          ["hide", "Hide"],
        ],
        now,
      );
      menus.set(part, select);
      return make("label", {}, label, select);
    });
    return make("fieldset", {}, make("legend", {}, title), ...rows);
  });
  const presets = Object.entries(PRESETS).map(([label, parts]) =>
    action(label, () => {
      for (const [part, select] of menus) if (parts.includes(part)) select.value ||= "lock";
      changed();
    }),
  );
  const each = make(
    "details",
    { class: "fold" },
    make("summary", {}, "Lock or hide each control"),
    make("div", { class: "parts" }, ...groups),
  );
  /** @param {string} key */
  const listed = (key) =>
    [...menus]
      .filter(([, select]) => select.value === key)
      .map(([part]) => part)
      .join(",");
  return { presets: row(...presets), each, listed };
}

/** @param {import("../trainer/trainer.js").Trainer} trainer */
export function share(trainer) {
  const { page, settings } = trainer;
  const dialog = new Dialog(page, "Share or set an assignment", "wide");
  const title = make("input", { class: "form-control", maxlength: settings.form.title.most });
  const task = make("textarea", {
    class: "form-control",
    rows: 2,
    maxlength: settings.form.task.most,
  });
  [title.value, task.value] = [settings.get("title"), settings.get("task")];
  const rank = menu(
    "Rank by",
    Object.entries(settings.form.rank.labels ?? {}),
    settings.get("rank"),
  );
  const [goals, parts] = [goalEditor(page), partsEditor(page, update)];
  const link = copyable("Assignment link", "Copy", "primary");
  const frame = copyable("Embedding code", "Copy iframe");
  const [code, warning, locks] = [make("div", { class: "qr" }), hint(), hint()];
  const tryIt = make("a", { target: "_blank" }, "Open as a student");
  const mark = make("a", { target: "_blank" }, "Mark this assignment");
  const [trained, keeping] = [make("input", { type: "checkbox" }), make("span")];
  const keep = make("label", { class: "check" }, trained, keeping);
  const ask = asker("share", page.signal, dialog.refuse);
  code.addEventListener("click", () => code.classList.toggle("large"));

  function update() {
    const [hide, lock] = [parts.listed("hide"), parts.listed("lock")];
    const words = { title: title.value.trim(), task: task.value.trim() };
    const start = trained.checked ? {} : { ...trainer.fromTheTop(true), epoch: "0" };
    const patch = {
      ...start,
      ...words,
      goal: goals.text(),
      rank: rank.value,
      hide,
      lock,
      embed: "0",
    };
    const address = settings.link(patch);
    [link.box.value, tryIt.href] = [address, address];
    mark.href = `mark#${encode([["assignment", address]])}`;
    const src = settings.link({ ...patch, embed: "1" });
    const size = { width: "100%", height: 720, allow: "clipboard-write" };
    frame.box.value = make("iframe", { src, title: words.title || "Foldlab", ...size }).outerHTML;
    setText(
      locks,
      `Locked: ${lock || "nothing"}. Hidden: ${hide || "nothing"}.`.replaceAll(",", ", "),
    );
    const local = /^(localhost|127\.|\[::1)/.test(location.hostname);
    const warnings = [
      local
        ? "This address works only on this computer. For a class, open Foldlab by its network address."
        : "",
      settings.get("data") === "own" && settings.get("file")
        ? "Send the data file with the link."
        : "",
    ];
    setText(warning, warnings.join(" "));
    code.classList.add("stale");
    ask({ link: address }, ({ image, why, notices }) => {
      const picture = make(
        "button",
        { "aria-label": "Enlarge the QR code" },
        make("img", { src: image ?? "data:,", alt: "QR code of the link" }),
      );
      code.replaceChildren(image ? picture : hint(why));
      code.classList.remove("stale");
      dialog.refuse(notices.join(" "));
    });
  }

  const setting = make(
    "div",
    {},
    field("Title", title),
    field("Instruction", task),
    goals.element,
    field("Rank by", rank),
    keep,
    parts.presets,
    locks,
  );
  const giving = make("div", {}, code, warning, link.element, frame.element, row(tryIt, mark));
  dialog.body.append(make("div", { class: "columns" }, setting, giving), parts.each);
  dialog.body.addEventListener("input", update);
  return () => {
    trainer.pause();
    keep.hidden = trainer.run.epoch === 0 && !settings.get("weights");
    setText(keeping, `Open with my training, at epoch ${trainer.run.epoch}`);
    dialog.open();
    update();
  };
}
