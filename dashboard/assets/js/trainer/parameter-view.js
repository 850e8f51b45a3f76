/** One weight or bias: its value, to read or to set, and its gradient. */

import { make, setText, showRange } from "../core/dom.js";
import { minus, precise, unpackExact } from "../core/numbers.js";
import { readTyped } from "../core/typing.js";

const REACH = 5; // of the slider; typing goes further

/**
 * @param {import("./trainer.js").Trainer} trainer
 * @param {import("./selection.js").Parameter} parameter
 * @returns {import("./inspector.js").Closeup}
 */
export function parameterView(trainer, parameter) {
  const { index, layer, unit, source } = parameter;
  const label = source ? "Weight" : "Bias";
  const typed = make("input", { type: "text", class: "form-control typed", autocomplete: "off" });
  const range = make("input", {
    type: "range",
    class: "slider",
    "aria-label": label,
    "data-part": "weights",
    min: -REACH,
    max: REACH,
    step: 0.05,
  });
  const [slope, meaning] = [
    make("strong", { "data-readout": "gradient" }, "…"),
    make("p", { class: "hint" }),
  ];
  const back = make(
    "button",
    { class: "button link", "data-select": `u${layer}.${unit}` },
    "Show its unit",
  );
  let typing = false;

  range.addEventListener("input", () => trainer.edit(parameter, range.value));
  typed.addEventListener("input", () => (typing = true));
  typed.addEventListener("focus", () => trainer.pause());
  typed.addEventListener("blur", () => (typing = false));
  typed.addEventListener("change", () => {
    const text = readTyped(typed.value, { ...trainer.settings.form.changes, label });
    typing = false;
    if (text === null) trainer.redraw();
    else trainer.edit(parameter, text);
  });

  const editor = make(
    "fieldset",
    { class: "editor", "data-part": "weights", "data-shows": "" },
    make("label", {}, "Value", typed),
    range,
  );
  return {
    element: make(
      "div",
      { class: "parameter-view" },
      editor,
      make("p", {}, "Gradient ", slope),
      meaning,
      back,
    ),
    draw(_, parameters) {
      const text = precise(parameters[index]);
      if (!typing && typed.value !== text) typed.value = text;
      showRange(range, parameters[index], text);
    },
    take({ loss, penalty }, epoch) {
      const [gradient, extra] = [loss, penalty].map((all) => unpackExact(all)[index]);
      setText(slope, minus(precise(gradient)));
      const trend = gradient
        ? `${gradient > 0 ? "raises" : "lowers"} the`
        : "makes no difference to the";
      const added = extra ? ` The penalty's own gradient is ${minus(precise(extra))}.` : "";
      setText(
        meaning,
        `At epoch ${epoch}, making it a little larger ${trend} mean training loss.${added}`,
      );
    },
  };
}
