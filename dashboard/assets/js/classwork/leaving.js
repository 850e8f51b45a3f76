/** Handing in and saving. Both need the exact weights of the frame on show. */

import { all, make, setText } from "../core/dom.js";
import { save } from "../core/files.js";
import { follow } from "../core/gate.js";
import { token } from "../core/theme.js";
import { penOf } from "../paint/surface.js";
import { spellChanges } from "../trainer/changes.js";
import { action, copyable, Dialog, hint, row } from "./dialog.js";

/** @typedef {import("../trainer/trainer.js").Trainer} Trainer */

/** @param {Trainer} trainer */
function savePicture({ page, settings }) {
  const layers = /** @type {HTMLCanvasElement[]} */ (
    all(page.slot(settings.get("view") === "space" ? "space" : "field"), "canvas")
  );
  const { width, height } = layers[0];
  const canvas = make("canvas", { width, height });
  const pen = penOf(canvas);
  pen.fillStyle = token("surface");
  pen.fillRect(0, 0, width, height);
  for (const layer of layers) pen.drawImage(layer, 0, 0);
  canvas.toBlob((blob) => blob && save("foldlab-picture.png", blob));
}

/** @param {Trainer} trainer */
function history({ run }) {
  const lines = run.tape.losses
    .filter(([epoch]) => epoch <= run.epoch)
    .map((numbers) => numbers.map((number) => (Number.isNaN(number) ? "" : number)).join(","));
  return ["epoch,train_loss,test_loss,train_accuracy,test_accuracy", ...lines, ""].join("\n");
}

/** @param {Trainer} trainer */
export function leaving(trainer) {
  const { page, run, settings } = trainer;
  const [handing, saving] = [new Dialog(page, "Hand in"), new Dialog(page, "Save")];
  const link = copyable("Result link", "Copy result link", "primary");
  const [summary, extra] = [make("p"), hint()];
  /** @type {{body: string, patch: Record<string, string>, files: Record<string, string>} | null} */
  let ready = null;

  function wanted() {
    const exact = run.diverged && run.goal === null ? run.cursor : run.exact;
    if (!exact || !(handing.element.open || saving.element.open)) return null;
    const { parameters } = exact;
    return { link: settings.request(), epoch: run.epoch, parameters, diverged: run.diverged };
  }
  /** @type {(reply: any, body: object) => void} */
  const take = (reply, body) => (ready = { ...reply, body: JSON.stringify(body) });
  const gate = follow("save", wanted, take, page.signal);

  /** @type {(label: string, name: string, words: string, saved?: () => void) => HTMLElement} */
  const offer = (label, name, words, saved = () => save(name, ready?.files[name] ?? "")) =>
    make("div", { class: "offer" }, action(label, saved), hint(words));
  const offers = make(
    "fieldset",
    { class: "control-list" },
    offer("Model (JSON)", "foldlab-model.json", "Every weight and setting. Open loads it again."),
    offer("Script (Python)", "foldlab_model.py", "The same predictions, with numpy alone."),
    offer("Data (CSV)", "foldlab-data.csv", "Each point, with its score and prediction."),
    offer("History (CSV)", "", "Loss and accuracy at each epoch that was shown.", () =>
      save("foldlab-history.csv", history(trainer)),
    ),
    offer("Picture (PNG)", "", "The picture on show.", () => savePicture(trainer)),
  );
  saving.body.append(offers);
  const asFile = action(
    "Download it as a text file",
    () => save("foldlab-result.txt", `${link.box.value}\n`),
    "link",
  );
  const giving = make("fieldset", { class: "control-list" }, link.element, extra, row(asFile));
  handing.body.append(summary, giving);

  page.onFrame(() => {
    if (!(handing.element.open || saving.element.open)) return false;
    gate.poll();
    const fresh = ready?.body === JSON.stringify(wanted()) ? ready : null;
    [offers.disabled, giving.disabled] = [!fresh, !fresh];
    const changes = spellChanges(trainer.changes.filter(({ epoch }) => epoch <= run.epoch));
    const address = fresh ? settings.link({ ...fresh.patch, changes, embed: "0" }) : "";
    if (link.box.value !== address) link.box.value = address;
    setText(summary, `This link reopens your network exactly as it is at epoch ${run.epoch}.`);
    setText(
      extra,
      fresh
        ? `Send all ${address.length.toLocaleString("en")} characters of it.`
        : "Preparing the link…",
    );
    return false;
  });

  for (const [name, dialog] of Object.entries({ "hand-in": handing, save: saving })) {
    page.actions[name] = () => {
      dialog.open();
      trainer.pause();
    };
  }
}
