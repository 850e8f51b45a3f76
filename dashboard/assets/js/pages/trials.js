/** /trials: plans a trial, trains it a slice at a time, and shows the runs as they come in. */

import { go } from "../core/address.js";
import { wake } from "../core/clock.js";
import { all, find, relabel, setAttribute } from "../core/dom.js";
import { save } from "../core/files.js";
import { follow, Gate } from "../core/gate.js";
import { notify, refuser } from "../core/notices.js";
import { Plot } from "../core/plot.js";
import { thumbnails } from "../trainer/thumbnails.js";
import { Trial } from "../trials/trial.js";
import { wall } from "../trials/wall.js";

const TALLY_EVERY = 700; // milliseconds
const LISTS = { vary: "values", across: "across_values" };

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { settings } = page;
  const plot = new Plot(page.slot("dots"), page);
  const refuse = refuser(page.slot("refusal"));
  /** @type {Trial | null} */
  let trial = null;
  let [running, csv, tallied, talliedAt] = [true, "", 0, -Infinity];
  let paintWall = () => false;
  const current = () => (trial?.link === settings.request() ? trial : null);

  /** @param {string} why */
  function refused(why) {
    running = false;
    refuse(why);
  }

  function plan() {
    const link = settings.request();
    if (!running || current()) return null;
    /** @param {any} reply */
    const take = (reply) => {
      [trial, tallied, talliedAt] = [new Trial(link, reply), 0, -Infinity];
      paintWall = wall(page.slot("wall"), trial);
      page.read("experiment", reply.words);
      notify(...reply.notices);
      poll();
    };
    return { body: { link }, take, refused };
  }

  function tally() {
    const outcomes = trial?.outcomes ?? [];
    const soon = running && performance.now() - talliedAt < TALLY_EVERY;
    if (!trial || soon) return null;
    talliedAt = performance.now();
    return { link: trial.link, outcomes };
  }

  const gates = [
    new Gate("plan", plan, page.signal),
    new Gate("trial", () => (running && current()?.want(advanced)) || null, page.signal),
    follow(
      "tally",
      tally,
      (reply, { outcomes }) => {
        [csv, tallied] = [reply.csv, outcomes.length];
        plot.show(reply.figure);
        dash_clientside.set_props("tally", { children: reply.table });
      },
      page.signal,
    ),
  ];
  function poll() {
    for (const gate of gates) gate.poll();
    wake();
  }
  function advanced() {
    if (current()?.next === -1) running = false;
    gates[2].poll();
  }
  function start() {
    if (current()?.next === -1) trial = null;
    refuse();
    [running, gates[0].refusedBody] = [true, ""];
    poll();
  }

  plot.onClick = ({ customdata }) =>
    trial && customdata && go(trial.linkTo(customdata[0], customdata[1]));
  page.actions.run = () => {
    if (!running) return start();
    running = false;
    poll();
  };
  page.actions.csv = () => csv && save("foldlab-trial.csv", csv);
  page.propose = (patch) => {
    running = false;
    const emptied = Object.entries(LISTS).filter(([key]) => key in patch);
    settings.set({ ...Object.fromEntries(emptied.map(([, list]) => [list, ""])), ...patch });
  };
  page.load = (patch) => {
    settings.set(patch);
    start();
  };

  page.onFrame(() => {
    const shown = current();
    const finished = shown?.next === -1 && tallied === shown.size;
    page.root.classList.toggle("outdated", !finished);
    page.root.classList.toggle("changed", !shown);
    setAttribute(page.root, "data-state", running ? "running" : finished ? "finished" : "paused");
    relabel(page.button("run"), running ? "Stop" : "Run", running ? "stop-fill" : "play-fill");
    setAttribute(find(page.root, "progress"), "value", shown?.progress ?? 0);
    page.read(
      "runs",
      shown ? `${shown.outcomes.length} of ${shown.size} runs` : running ? "" : "Press Run",
    );
    for (const [key, list] of Object.entries(LISTS)) {
      const control = find(page.root, `[data-key="${list}"]`);
      control.hidden = settings.get(key) === "none";
      for (const box of all(control, "input"))
        setAttribute(box, "placeholder", page.given.usual[settings.get(key)] ?? "");
    }
    return paintWall();
  });
  thumbnails(page, page.given.thumbnails);
  poll();
}
