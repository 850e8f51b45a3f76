/** /neuron and /xor: the apples, from above or in 3D. */

import { all, closest, find, make, setAttribute } from "../core/dom.js";
import { followScene } from "../core/gate.js";
import { anglesOf, orbit } from "../core/orbit.js";
import { Plot } from "../core/plot.js";

const DRAWN_BY_SERVER = ["display", "view", "input_plane", "score_plane", "opaque"];
const DISTANCE = 1.38; // of the eye, in widths of the scene

/** What choosing a model also sets. @type {Record<string, Record<string, string>>} */
const OPENINGS = {
  network: { display: "regions", view: "top" },
  lift: { view: "angled" },
};

function hasWebGl() {
  const context = make("canvas").getContext("webgl");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @type {boolean | undefined} */
let solid;

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { settings } = page;
  const [top, angled] = ["top", "angled"].map((name) => new Plot(page.slot(name), page));
  /** @param {string[]} keys */
  const defaults = (...keys) =>
    Object.fromEntries(keys.map((key) => [key, settings.form[key]?.default]));

  function camera() {
    const [turn, tilt] = anglesOf(settings);
    const { clientWidth, clientHeight } = angled.host;
    const far = DISTANCE * Math.max(1, (1.2 * clientHeight) / clientWidth);
    const flat = far * Math.cos(tilt);
    return {
      eye: { x: flat * Math.sin(turn), y: -flat * Math.cos(turn), z: far * Math.sin(tilt) },
    };
  }
  angled.adjust = (layout) => {
    layout.scene.camera = camera();
  };
  const turn = page.painter(() => angled.relayout({ "scene.camera": camera() }));
  orbit(angled.host, settings, () => true);

  function arrange() {
    if (!solid) settings.set({ view: "top" });
    const lifted = settings.get("model") === "lift";
    const angledView = settings.get("view") === "angled";
    const idle = {
      display: lifted && angledView,
      score_plane: lifted || !angledView || settings.get("display") !== "regions",
    };
    for (const [key, off] of Object.entries(idle))
      find(page.root, `[data-key="${key}"]`).classList.toggle("idle", off);
    for (const group of all(page.root, "[data-model]")) {
      group.hidden = group.dataset.model !== (settings.get("model") || "neuron");
    }
  }
  solid ??= hasWebGl();
  if (!solid) {
    page.slot("no-webgl").hidden = false;
    page
      .slot("no-webgl")
      .append("This browser has no WebGL, so no 3D. The top view and the table say it all.");
    for (const button of all(page.root, '[data-value="angled"]'))
      button.toggleAttribute("disabled", true);
  }

  page.propose = (patch) => settings.set({ ...OPENINGS[patch.model], ...patch });
  page.actions.reset = () => settings.set(defaults("w1", "w2", "b", "model", "lift", "x3"));
  page.root.addEventListener("click", (event) => {
    if (closest(event, '[data-value="angled"]')) settings.set(defaults("turn", "tilt"));
  });
  page.onChange((changed) => {
    arrange();
    if (changed.includes("turn") || changed.includes("tilt")) turn();
  });

  followScene(page, "orchard", DRAWN_BY_SERVER, ({ figure, readouts }) => {
    const [shown, other] = figure.layout.scene ? [angled, top] : [top, angled];
    if (shown === angled && !solid) return;
    [shown.host.hidden, other.host.hidden] = [false, true];
    shown.show(figure);
    const how = shown === angled ? "in 3D. Arrow keys turn it" : "from above";
    setAttribute(
      shown.host,
      "aria-label",
      `The apples ${how}. ${readouts.state} ${readouts.correct} correct.`,
    );
    for (const key of all(page.root, "[data-mark]")) {
      key.hidden = !figure.data.some((/** @type {any} */ trace) => trace.name === key.dataset.mark);
    }
    page.root.dataset.view = shown === angled ? "angled" : "top";
  });
  arrange();
}
