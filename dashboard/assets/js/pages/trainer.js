/** Any page that trains: joins the trainer to its panels, and paints them. */

import { setAttribute } from "../core/dom.js";
import { Field } from "../paint/field.js";
import { bestLine } from "../trainer/best-line.js";
import { curves } from "../trainer/curves.js";
import { Diagram } from "../trainer/diagram.js";
import { Grids } from "../trainer/grids.js";
import { inspector } from "../trainer/inspector.js";
import { probe } from "../trainer/probe.js";
import { readouts } from "../trainer/readouts.js";
import { spaceView } from "../trainer/space-view.js";
import { thumbnails } from "../trainer/thumbnails.js";
import { Trainer } from "../trainer/trainer.js";
import { transport } from "../trainer/transport.js";

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const trainer = new Trainer(page);
  page.trainer = trainer;
  const { run, settings, gate } = trainer;
  const field = new Field(page.slot("field"), page.signal, () => trainer.redraw());
  const [diagram, grids] = [new Diagram(trainer), new Grids()];
  const [showTransport, showReadouts, showCurves] = [transport, readouts, curves].map((panel) =>
    panel(trainer),
  );
  const showInspector = inspector(trainer);
  const showSpace = page.has("space") ? spaceView(trainer) : null;
  const line = page.has("best-line") ? bestLine(trainer) : () => null;
  probe(trainer, field);
  thumbnails(page, page.given.trainer.thumbnails);
  page.onTheme(() => (field.still = null));

  const watcher = new IntersectionObserver((entries) => {
    trainer.offScreen = !entries.at(-1)?.isIntersecting;
    trainer.redraw();
  });
  watcher.observe(page.slot("field").parentElement ?? page.root);
  page.signal.addEventListener("abort", () => watcher.disconnect());

  function paint() {
    const { scene, frame } = run;
    if (!scene || !frame) return;
    const grid = grids.for(scene, run.playing ? "moving" : "still").run(frame.parameters);
    const { selection } = trainer;
    const point = selection?.kind === "point" ? selection.point : null;
    setAttribute(page.root, "data-view", settings.get("view"));
    if (settings.get("view") === "space") showSpace?.(scene, frame.parameters, point);
    else {
      const [showTest, solid] = [settings.flag("show_test"), settings.flag("solid")];
      field.draw(scene, frame.parameters, grid, { showTest, solid, point, line: line() });
    }
    diagram.draw(grid, frame.parameters);
    showInspector(grid, frame.parameters);
    showReadouts();
    showCurves();
    page.showControls();
  }

  let painted = { frame: run.frame, playing: false };
  page.onFrame((seconds) => {
    if (!trainer.offScreen) run.advance(seconds, gate.latency);
    if (trainer.dirty || run.frame !== painted.frame || run.playing !== painted.playing) {
      [trainer.dirty, painted] = [false, { frame: run.frame, playing: run.playing }];
      paint();
      settings.note("epoch", `${run.linked}`, run.playing);
    }
    showTransport();
    return (run.playing && !trainer.offScreen) || run.goal !== null;
  });
}
