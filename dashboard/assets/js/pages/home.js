/** The home page: a network bending the plane, and a picture for each page of the course. */

import { all, prefersStillness } from "../core/dom.js";
import { drawPortrait, portraitGrid } from "../paint/portrait.js";
import { Tiles } from "../paint/shading.js";
import { Surface } from "../paint/surface.js";
import { fillUnit } from "../paint/wiring.js";
import { stageNames, unpackSpecimen } from "../space/journey.js";
import { drawSpace } from "../space/picture.js";
import { Player, strip } from "../space/player.js";
import { Tracer } from "../space/tracer.js";

/** @typedef {import("../space/journey.js").Specimen} Specimen */

/** @type {(surface: Surface, across: number, index: number) => import("../paint/shading.js").Square} */
function cell({ width }, across, index) {
  const pitch = (width + 2) / across;
  return {
    left: pitch * (index % across),
    top: pitch * Math.floor(index / across),
    size: pitch - 2,
  };
}

/** @type {Record<string, (surface: Surface, specimens: Specimen[]) => void>} */
const PICTURES = {
  field(surface, [it]) {
    drawPortrait(surface.begin(), cell(surface, 1, 0), portraitGrid(it).run(it.parameters), it);
  },
  space(surface, [it]) {
    const journey = new Tracer(it, 6).journey(it.parameters);
    const stage = it.network.activation === "tanh" ? 3 : 1;
    drawSpace(surface, journey, stage, { marks: ["grid"], bare: true });
  },
  units(surface, [it]) {
    const [pen, grid, tiles] = [
      surface.begin(),
      portraitGrid(it).run(it.parameters),
      new Tiles(49),
    ];
    for (let i = 0; i < 9; i++) {
      fillUnit(tiles, 0, grid, i < 3 ? 1 : 2, i % 8);
      tiles.commit();
      tiles.draw(pen, 0, cell(surface, 3, i));
    }
  },
  wall(surface, specimens) {
    const pen = surface.begin();
    specimens.forEach((it, i) =>
      drawPortrait(pen, cell(surface, 3, i), portraitGrid(it).run(it.parameters)),
    );
  },
};

/** @param {import("../core/page.js").Page} page */
function hero(page) {
  const specimen = unpackSpecimen(page.given.hero);
  const journey = new Tracer(specimen, 12).journey(specimen.parameters);
  const redraw = page.painter(() => {
    drawSpace(surface, journey, player.position, { marks: ["grid"], bare: true });
    showStrip(stageNames(journey), player.position);
  });
  const surface = new Surface(page.slot("space"), page.signal, redraw);
  const player = new Player(page, redraw);
  const showStrip = strip(page, (stop) => player.go(stop));
  Object.assign(player, { last: journey.stages.length - 1, dwell: () => 0.2 });
  player.describe = (stop) => stageNames(journey)[stop];
  if (prefersStillness()) player.jump(3);
  else player.play();
}

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  hero(page);
  all(page.root, ".card-picture").forEach((host, i) => {
    const { kind, specimens } = page.given.pictures[i];
    const redraw = page.painter(() => PICTURES[kind](surface, specimens.map(unpackSpecimen)));
    /** @type {Surface} */
    const surface = new Surface(host, page.signal, redraw);
  });
}
