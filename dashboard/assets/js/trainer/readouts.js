/** The numbers beside the picture, and the words for when something has gone wrong. */

import { make, setAttribute, setText } from "../core/dom.js";
import { decimal, percent } from "../core/numbers.js";
import { isEdit } from "./changes.js";

/**
 * @param {import("./tape.js").Check} check
 * @param {import("../paint/network.js").Network} network
 * @returns {string[]} a heading and what to do; nothing if all is well
 */
function trouble({ status, epoch, deadUnits }, { widths, activationLabel }) {
  if (status === "diverged") {
    return [
      `Diverged after epoch ${epoch}.`,
      "Each step overshot by more than the last, until the weights ran away. " +
        "This is the last picture before it stopped. Lower the learning rate and press Play.",
    ];
  }
  if (status !== "dead") return [];
  const layer = deadUnits.findIndex((units, i) => units.length === widths[i + 1]) + 1;
  const reason = layer
    ? `Every ${activationLabel} unit in layer ${layer} is flat at every training point, so no ` +
      "gradient gets through. Try a lower learning rate or new weights, from epoch 0."
    : "It gives every point the same answer, and the gradient of every weight is 0. " +
      "Start from random weights.";
  return ["This network is dead.", reason];
}

/**
 * @param {import("./tape.js").Check} check
 * @param {import("../paint/network.js").Network} network
 */
function collapsed({ collapsed: numbers }, { widths }) {
  if (!numbers || widths.length < 3) return "";
  const matrix = numbers
    .slice(0, -1)
    .map((weight) => decimal(weight))
    .join(",\u00a0");
  const bias = decimal(numbers[numbers.length - 1]);
  return `Its layers multiply out to W\u00a0=\u00a0[${matrix}] and b\u00a0=\u00a0${bias}.`;
}

/** @param {import("./trainer.js").Trainer} trainer */
export function readouts(trainer) {
  const { page, run } = trainer;
  const [banner, picture] = [page.slot("trouble"), page.slot("field")];
  let said = "";

  return () => {
    const { frame, check, scene } = run;
    if (!frame || !check || !scene) return;
    const [trainLoss, testLoss, trainAccuracy, testAccuracy, trainR2, testR2, ...confusion] =
      frame.scores;
    page.read("train_loss", decimal(trainLoss, 4));
    page.read("test_loss", decimal(testLoss, 4));
    page.read("train_accuracy", percent(trainAccuracy));
    page.read("test_accuracy", percent(testAccuracy));
    page.read("train_r2", decimal(trainR2));
    page.read("test_r2", decimal(testR2));
    ["00", "01", "10", "11"].forEach((cell, i) =>
      page.read(`confusion${cell}`, decimal(confusion[i], 0)),
    );
    for (const label of [0, 1]) {
      const name = scene.own?.classes[label] ?? "";
      page.read(`class${label}`, `class ${label}${name && name !== `${label}` ? `: ${name}` : ""}`);
    }
    page.read("own", scene.own?.words ?? "");
    page.root.classList.toggle("regression", scene.network.regression);
    page.read("confusion_set", scene.test.y.length ? "Test points" : "Training points");
    page.read("curvature", decimal(check.curvature));
    page.read("boundary", check.boundary ?? "–");
    page.read("collapsed", collapsed(check, scene.network));
    page.read("status", check.status);
    page.read("parameters", `${scene.network.size}`);
    page.read("architecture", scene.network.widths.join(" → "));
    setText(page.slot("loss-name"), `${scene.loss}, lowered by ${scene.optimizer}`);
    page.root.classList.toggle("tested", page.settings.flag("show_test"));
    page.root.classList.toggle("edited", trainer.changes.some(isEdit));
    page.root.classList.toggle("outdated", run.outdated);
    if (!run.playing) {
      const summary = scene.network.regression
        ? `Train R² ${decimal(trainR2)}.`
        : `Boundary: ${check.boundary}. Train accuracy ${percent(trainAccuracy)}.`;
      setAttribute(
        picture,
        "aria-label",
        `The network's prediction over the input plane. ${summary}`,
      );
    }

    const [heading = "", advice = ""] = run.outdated ? [] : trouble(check, scene.network);
    if (heading + advice === said) return;
    said = heading + advice;
    const words = [make("strong", {}, heading), " ", advice];
    banner.replaceChildren(
      ...(said ? [make("p", { class: "trouble", role: "alert" }, ...words)] : []),
    );
  };
}
