/** The playground's Space view: the grid as any layer sees it, live, or stage by stage. */

import { setAttribute } from "../core/dom.js";
import { anglesOf, orbit } from "../core/orbit.js";
import { Surface } from "../paint/surface.js";
import { stageNames } from "../space/journey.js";
import { drawSpace } from "../space/picture.js";
import { Player, strip } from "../space/player.js";
import { Tracer } from "../space/tracer.js";

const FINENESS = 8;

/** @param {import("./trainer.js").Trainer} trainer */
export function spaceView(trainer) {
  const { page, run, settings } = trainer;
  const host = page.slot("space");
  const redraw = page.painter(paint);
  const surface = new Surface(host, page.signal, redraw);
  /** @type {{tracer: Tracer, point: string} | null} */
  let made = null;
  /** @type {import("../space/journey.js").Journey | null} */
  let journey = null;

  const player = new Player(page, () => {
    if (player.touring && run.playing) trainer.pause();
    // The cut is the default, and stays the stage on show when layers are added.
    const stage = player.position < player.last ? `${player.rounded}` : settings.form.stage.default;
    settings.note("stage", stage, player.goal !== null);
    redraw();
  });
  player.describe = (stop) => (journey ? stageNames(journey)[stop] : "");
  const showStrip = strip(page, (stop) => player.go(stop));
  orbit(host, settings, () => host.classList.contains("solid"));

  function paint() {
    if (!journey || settings.get("view") !== "space") return;
    const look = { marks: ["grid", "followed"], angles: anglesOf(settings) };
    const { lens } = drawSpace(surface, journey, player.position, look);
    host.classList.toggle("solid", lens.depth > 0);
    showStrip(stageNames(journey), player.position);
    setAttribute(
      host,
      "aria-label",
      `The grid and points, on axes ${lens.names.filter(Boolean).join(", ")}.`,
    );
  }

  /** @type {(scene: import("../paint/field.js").Scene, parameters: import("../paint/network.js").Numbers, point: number[] | null) => void} */
  return (scene, parameters, point) => {
    if (made?.tracer.specimen !== scene || made.point !== `${point}`) {
      made = { tracer: new Tracer(scene, FINENESS, point), point: `${point}` };
      journey = null;
    }
    if (journey?.parameters !== parameters) journey = made.tracer.journey(parameters);
    if (player.last !== journey.stages.length - 1) {
      player.last = journey.stages.length - 1;
      player.jump(settings.number("stage"));
    }
    paint();
  };
}
