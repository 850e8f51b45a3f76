/** /matrix: one vector, or the whole grid, on its way through W and ReLU. */

import { setAttribute } from "../core/dom.js";
import { followScene } from "../core/gate.js";
import { decimal } from "../core/numbers.js";
import { drawSights } from "../paint/markers.js";
import { Surface } from "../paint/surface.js";
import { drawArrow, drawBasis } from "../space/arrows.js";
import { unpackJourney } from "../space/journey.js";
import { drawLabel, drawSpace } from "../space/picture.js";
import { Player, strip } from "../space/player.js";

const APPLES = "ABCD";
const STOPS = { vector: ["Identity", "Transform"], grid: ["Input", "Multiply by W", "Apply ReLU"] };
const AXES = ["input x", "after W: z", "after ReLU: h"];

/** With no bias to add and the cut drawn on arrival, three stages are enough. @param {any} sent */
function threeStages(sent) {
  const journey = unpackJourney(sent);
  const stages = [0, 2, 3].map((index, k) => ({
    ...journey.stages[index],
    operation: "",
    axes: [`${AXES[k]}₁`, `${AXES[k]}₂`],
  }));
  const reach =
    1.05 * Math.max(...stages.flatMap(({ x }) => x.map((row) => Math.max(...row.map(Math.abs)))));
  return { ...journey, stages, reach };
}

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { settings } = page;
  let { sums } = page.given.view;
  let journey = threeStages(page.given.view.journey);
  const whole = () => settings.get("show") === "grid";
  const stops = () => (whole() ? STOPS.grid : STOPS.vector);
  const apple = () => settings.get("apple").replace("auto", whole() ? "c" : "a");
  const redraw = page.painter(paint);
  const [still, moving] = ["input", "space"].map(
    (name) => new Surface(page.slot(name), page.signal, redraw),
  );
  const player = new Player(page, () => {
    settings.note("stage", `${player.rounded}`, player.goal !== null);
    redraw();
  });
  player.describe = (stop) => stops()[stop];
  const showStrip = strip(page, (stop) => player.go(stop));

  /** @type {(surface: Surface, position: number) => import("../space/lens.js").Lens} */
  function drawOne(surface, position) {
    const { spans, train, reach } = journey;
    const chosen = APPLES.indexOf(apple().toUpperCase());
    const edge = surface === still ? 1.2 : whole() ? reach : Math.max(1.3, 0.65 * reach);
    const marks = !whole() ? [] : player.position === 2 ? ["grid", "boundary"] : ["grid"];
    const box = [
      [-edge, edge],
      [-edge, edge],
      [0, 0],
    ];
    const { pen, lens } = drawSpace(surface, journey, position, { marks, box });
    const pixels = [...APPLES].map((_, i) => lens.at(spans.points[0] + i));
    const weights = [train.x1[chosen], train.x2[chosen]];
    if (position <= 1) drawBasis(pen, lens, spans.basis[0], whole() ? null : weights);
    drawArrow(pen, lens.pixel([0, 0]), pixels[chosen], "ink", 2, [7, 4]);
    drawSights(pen, pixels[chosen], 12);
    // Apples that have landed together share one label.
    const together = pixels.map(([x, y]) =>
      [...APPLES].filter((_, k) => Math.hypot(x - pixels[k][0], y - pixels[k][1]) < 14),
    );
    together.forEach((names, i) => {
      if (names[0] === APPLES[i]) drawLabel(pen, names.join(", "), pixels[i]);
    });
    return lens;
  }

  function paint() {
    const { position } = player;
    const chosen = APPLES.indexOf(apple().toUpperCase());
    if (whole()) drawOne(still, 0);
    const lens = drawOne(moving, position);
    /** @param {number} column */
    const pair = (column) =>
      `(${lens
        .point(column)
        .slice(0, 2)
        .map((x) => decimal(Math.round(100 * x) / 100, 2))
        .join(", ")})`;
    const { spans, train } = journey;
    const parts = [train.x1, train.x2].map(
      (x, k) => `(${decimal(x[chosen], 1)}) × ${pair(spans.basis[0] + k)}`,
    );
    const working = position < 1 ? `${parts.join(" + ")} = ` : "";
    const between = `${APPLES[chosen]} on its way: ${working}${pair(spans.points[0] + chosen)}`;
    page.read("sum", sums[chosen][position] ?? between);
    showStrip(stops(), position);
    if (player.goal === null)
      setAttribute(page.slot("space"), "aria-label", sums[chosen][position] ?? between);
  }

  /** @param {number} position */
  function arrange(position) {
    page.root.dataset.show = settings.get("show");
    player.last = stops().length - 1;
    player.jump(position);
  }

  page.slot("input").ariaLabel = "The apples and the grid in the input plane";
  page.displayed = () => ({ ...settings.values, apple: apple() });
  page.actions.reset = () => player.jump(0);
  page.onChange((changed) => {
    if (changed.includes("show") || (changed.includes("apple") && !whole())) arrange(0);
    redraw();
  });
  page.load = ({ stage = "0", ...patch }, play) => {
    settings.set(patch);
    player.jump(play ? 0 : Number(stage));
    if (play) player.go(Number(stage), true);
  };
  followScene(page, "matrix", [], (view) => {
    [journey, sums] = [threeStages(view.journey), view.sums];
    redraw();
  });
  arrange(settings.number("stage"));
}
