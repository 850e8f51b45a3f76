/** Whether the run on show meets the assignment's goal. Marking judges it the same way. */

import { all, setAttribute } from "../core/dom.js";

/** @typedef {{measure: string, sign: string, bound: number}} Condition */

/** @type {(found: number, condition: Condition) => boolean} */
const holds = (found, { sign, bound }) =>
  (sign.includes("=") && found === bound) ||
  (sign.includes(">") && found > bound) ||
  (sign.includes("<") && found < bound);

/**
 * @param {import("../trainer/trainer.js").Trainer} trainer
 * @param {Condition[]} conditions
 */
export function goal({ page, run }, conditions) {
  const items = all(page.root, "[data-condition]");
  page.onFrame(() => {
    if (!run.frame || !run.scene) return false;
    const [train_loss, test_loss, train_accuracy, test_accuracy] = run.frame.scores;
    const { size, widths } = run.scene.network;
    const hidden = widths.slice(1, -1);
    /** @type {Record<string, number>} */
    const facts = {
      ...{ train_loss, test_loss, train_accuracy, test_accuracy },
      parameters: size,
      features: widths[0],
      layers: hidden.length,
      neurons: hidden.reduce((sum, width) => sum + width, 0),
      epoch: run.epoch,
    };
    const each = conditions.map((it) => !run.outdated && holds(facts[it.measure], it));
    const met = !run.diverged && each.every(Boolean);
    items.forEach((item, i) => setAttribute(item, "data-condition", each[i]));
    page.read("goal", met ? "Goal met" : "Goal not met");
    setAttribute(page.root, "data-goal", met);
    return false;
  });
}
