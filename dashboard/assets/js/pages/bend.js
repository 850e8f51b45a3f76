/** /bend: the tour's steps are the player's stops, and each step is one move through the stages. */

import { all, setAttribute } from "../core/dom.js";
import { follow } from "../core/gate.js";
import { anglesOf, orbit } from "../core/orbit.js";
import { Surface } from "../paint/surface.js";
import { stageNames, unpackJourney } from "../space/journey.js";
import { drawSpace } from "../space/picture.js";
import { Player, strip } from "../space/player.js";

const WORDS_A_SECOND = 7; // a skim: Pause gives time for more

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { settings } = page;
  /** @type {{scene: string, stages: number[], marks: string[]}[]} */
  const steps = page.given.guide.steps;
  const journeys = new Map([[page.given.scene, unpackJourney(page.given.journey)]]);
  const host = page.slot("space");
  const redraw = page.painter(paint);
  const surface = new Surface(host, page.signal, redraw);
  let leading = false;

  const player = new Player(page, () => {
    const { position, goal, touring } = player;
    const stop = goal === null || touring ? Math.ceil(position) : Math.ceil(goal);
    leading = true;
    settings.set({ step: `${stop + 1}` });
    leading = false;
    settings.note("progress", goal === null ? `${Number((1 - stop + position).toFixed(2))}` : "1");
    redraw();
  });
  player.last = steps.length - 1;
  player.describe = (stop) => `step ${stop + 1}`;
  player.duration = (stop) => {
    const [from, to] = steps[stop + 1]?.stages ?? [0, 0];
    return 0.3 + 1.6 * Math.abs(to - from) ** 0.75;
  };
  player.dwell = (stop) =>
    all(page.root, ".step")[stop].textContent.split(" ").length / WORDS_A_SECOND;

  /** The step on show, and how far through its network's stages the picture is. */
  function moment() {
    const stop = Math.ceil(player.position);
    const step = steps[stop];
    const [from, to] = step.stages;
    return { stop, step, stage: Number((to + (from - to) * (stop - player.position)).toFixed(9)) };
  }

  const showStrip = strip(page, (stage) => {
    const { stop, step } = moment();
    const places = steps.flatMap(({ scene, stages: [from, to] }, i) => {
      const short = to === stage ? 0 : (stage - to) / (from - to);
      return scene === step.scene && short >= 0 && short < 1 ? [i - short] : [];
    });
    // A step that ends there has words to match, so it comes before one that only passes through.
    places.sort(
      (a, b) => Math.ceil(a % 1) - Math.ceil(b % 1) || Math.abs(a - stop) - Math.abs(b - stop),
    );
    if (places.length) player.go(places[0]);
  });

  function paint() {
    const { step, stage } = moment();
    const journey = journeys.get(step.scene);
    host.classList.toggle("waiting", !journey);
    if (!journey) return;
    const { lens } = drawSpace(surface, journey, stage, {
      marks: step.marks,
      angles: anglesOf(settings),
    });
    host.classList.toggle("solid", lens.depth > 0);
    showStrip(stageNames(journey), stage);
    for (const ledger of all(page.root, "[data-scene]")) {
      ledger.hidden = ledger.dataset.scene !== step.scene;
      all(ledger, "ol li").forEach((line, i) =>
        setAttribute(line, "aria-current", i === Math.ceil(stage)),
      );
    }
    setAttribute(
      host,
      "aria-label",
      `The grid and points, on axes ${lens.names.filter(Boolean).join(", ")}.`,
    );
  }

  follow(
    "journey",
    () => {
      const missing = [moment().step, ...steps].find(({ scene }) => !journeys.has(scene));
      return missing ? { name: missing.scene } : null;
    },
    (sent, { name }) => {
      journeys.set(name, unpackJourney(sent));
      redraw();
    },
    page.signal,
  );
  orbit(host, settings, () => host.classList.contains("solid"));
  page.root.addEventListener("keydown", (event) => {
    const action = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    const taken =
      event.target instanceof Element && event.target.closest("input, select, .table-box");
    if (action && !taken && !event.defaultPrevented && !event.altKey) page.button(action).click();
  });
  page.onChange((changed) => {
    if (changed.includes("step") && !leading) player.go(settings.number("step") - 1);
    redraw();
  });
  page.load = ({ step = "1" }) => {
    player.jump(Number(step) - 2);
    player.go(Number(step) - 1);
  };
  player.jump(settings.number("step") - 2 + settings.number("progress"));
}
