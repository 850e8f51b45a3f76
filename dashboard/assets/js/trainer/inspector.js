/** The inspector: a closer look at the selected unit, weight or point, kept at the epoch on show. */

import { closest, setText } from "../core/dom.js";
import { follow } from "../core/gate.js";
import { minus, packExact, precise } from "../core/numbers.js";
import { parameterView } from "./parameter-view.js";
import { titleOf } from "./selection.js";
import { unitView } from "./unit-view.js";

/**
 * @typedef {import("../paint/network.js").Pass} Pass
 * @typedef {import("../paint/network.js").Numbers} Numbers
 * @typedef {{element: HTMLElement, draw: (grid: Pass, parameters: Numbers) => void, take?: (reply: any, epoch: number) => void}} Closeup
 */

const EVERY = 400; // milliseconds between requests while the run plays

/** @param {import("./trainer.js").Trainer} trainer */
export function inspector(trainer) {
  const { page, run, settings } = trainer;
  const host = page.slot("inspected");
  /** @type {{name: string, network: object | null, view: Closeup | null, closer: AbortController}} */
  let open = { name: "", network: null, view: null, closer: new AbortController() };
  let askedAt = 0;

  /** @param {string} kind */
  function ask(kind) {
    const { selection } = trainer;
    if (selection?.kind !== kind || !run.frame || run.goal !== null) return null;
    if (run.playing && performance.now() - askedAt < EVERY) return null;
    const parameters = (!run.diverged && run.exact?.parameters) || packExact(run.frame.parameters);
    const point = selection.kind === "point" ? { point: selection.point } : {};
    askedAt = performance.now();
    return { link: settings.request(), epoch: run.epoch, parameters, ...point };
  }

  /** In the units of the axes. @param {number[]} point */
  function asGiven(point) {
    const { window, axes } = /** @type {import("../paint/field.js").Scene} */ (run.scene);
    return point.map((x, k) => {
      const [[low, high], [from, to]] = [window.slice(2 * k), axes.window.slice(2 * k)];
      const given = from + ((x - low) * (to - from)) / (high - low);
      return minus(run.scene?.own ? precise(given) : `${x}`);
    });
  }

  /** @type {{reply: unknown, epoch: number, link: string} | null} */
  let slopes = null;
  const gates = [
    follow(
      "gradients",
      () => ask("parameter"),
      (reply, { epoch, link }) => {
        slopes = { reply, epoch, link };
        trainer.redraw();
      },
      page.signal,
    ),
    follow(
      "passage",
      () => ask("point"),
      ({ view }) => dash_clientside.set_props("passage", { children: view }),
      page.signal,
    ),
  ];
  host.addEventListener("click", (event) => {
    const name = closest(event, "[data-select]")?.dataset.select;
    if (!name) return;
    trainer.select(name);
    host.parentElement?.focus(); // the button is about to go
  });
  page.signal.addEventListener("abort", () => open.closer.abort());

  /** @type {(grid: Pass, parameters: Numbers) => void} */
  return (grid, parameters) => {
    const { selection } = trainer;
    const { network } = grid;
    const name = selection?.name ?? "";
    if (name !== open.name || network !== open.network) {
      open.closer.abort();
      open = { name, network, view: null, closer: new AbortController() };
      page.root.dataset.inspecting = selection?.kind ?? "";
      if (selection?.kind === "unit") open.view = unitView(trainer, selection, open.closer.signal);
      if (selection?.kind === "parameter") open.view = parameterView(trainer, selection);
      host.replaceChildren(...(open.view ? [open.view.element] : []));
      page.restrict(host);
      const title = page.slot("inspector-title");
      if (selection?.kind === "point")
        setText(title, `The point (${asGiven(selection.point).join(", ")})`);
      else if (selection) setText(title, titleOf(network, selection));
    }
    open.view?.draw(grid, parameters);
    if (slopes && open.view?.take && slopes.link === settings.request())
      open.view.take(slopes.reply, slopes.epoch);
    if (!run.playing) for (const gate of gates) gate.poll();
  };
}
