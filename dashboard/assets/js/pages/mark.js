/** /mark: reads the list, has each link marked in turn, and shows the ranking as it grows. */

import { wake } from "../core/clock.js";
import { find, relabel, setAttribute } from "../core/dom.js";
import { chooser, encoded, save } from "../core/files.js";
import { asker, follow, Gate } from "../core/gate.js";
import { refuser } from "../core/notices.js";

/**
 * @typedef {{name: string, link: string}} Entry
 * @typedef {{assignment: string, entries: Entry[], rows: object[], resume: object | null}} Job
 */

const RANK_EVERY = 1500; // milliseconds

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { settings } = page;
  const list = /** @type {HTMLTextAreaElement} */ (page.slot("list"));
  const refuse = refuser(page.slot("said"));
  const askRoster = asker("roster", page.signal, refuse);
  const askSupply = asker("supply", page.signal, refuse);
  /** @type {Job | null} */
  let job = null;
  /** @type {Blob | null} */
  let file = null;
  /** The assignment with the points of its file in it. */
  let supplied = { link: "", whole: "" };
  let [running, csv, ranked, rankedAt] = [false, "", 0, 0];

  function nextSlice() {
    const current = job;
    const entry = current?.entries[current.rows.length];
    if (!running || !current || !entry) return null;
    /** @param {{mark?: object, resume?: object}} reply */
    function take({ mark, resume }) {
      if (!current || current !== job) return;
      current.resume = resume ?? null;
      if (mark) current.rows = [...current.rows, { ...entry, mark }];
      running &&= current.rows.length < current.entries.length;
      ranking.poll();
    }
    const body = { link: entry.link, assignment: current.assignment, resume: current.resume };
    return { body, take, refused: (/** @type {string} */ error) => take({ mark: { error } }) };
  }
  const marking = new Gate("mark", nextSlice, page.signal);
  const ranking = follow(
    "ranking",
    () => {
      if (!job || (running && performance.now() - rankedAt < RANK_EVERY)) return null;
      rankedAt = performance.now();
      const unmarked = running ? [] : job.entries.slice(job.rows.length);
      return { link: job.assignment, rows: [...job.rows, ...unmarked] };
    },
    (reply, { rows }) => {
      [csv, ranked] = [reply.csv, rows.length];
      dash_clientside.set_props("ranking", { children: reply.table });
    },
    page.signal,
  );

  function start() {
    const link = settings.get("assignment");
    const assignment = supplied.link === link ? supplied.whole : link;
    refuse();
    /** @param {{entries: Entry[], rules: string, needsFile?: string}} reply */
    function take({ entries, rules, needsFile }) {
      page.button("supply").hidden = !needsFile;
      if (needsFile) return refuse(needsFile);
      [job, running] = [{ assignment, entries, rows: [], resume: null }, true];
      [csv, ranked] = ["", 0];
      dash_clientside.set_props("ranking", { children: null });
      page.read("rules", rules);
      find(page.root, ".marking-results").hidden = false;
      marking.poll();
    }
    encoded(file ?? list.value).then(
      (content) => askRoster({ link: assignment, content }, take),
      refuse,
    );
  }

  list.addEventListener("input", () => (file = null));
  page.actions.choose = chooser(page.root, (chosen) => {
    [file, list.placeholder] = [chosen, `Using ${chosen.name}`];
    start();
  });
  page.actions.supply = chooser(page.root, (table) => {
    const link = settings.get("assignment");
    /** @param {{link: string}} reply */
    function take(reply) {
      supplied = { link, whole: reply.link };
      start();
    }
    encoded(table).then((content) => askSupply({ link, content }, take), refuse);
  });
  page.actions.run = () => {
    if (!running) return start();
    running = false;
    ranking.poll();
    wake();
  };
  page.actions.csv = () => csv && save("foldlab-marks.csv", csv);
  page.onFrame(() => {
    const [done, all] = [job?.rows.length ?? 0, job?.entries.length ?? 0];
    const finished = all > 0 && done === all && ranked === all;
    setAttribute(page.root, "data-state", running ? "running" : finished ? "finished" : "paused");
    relabel(page.button("run"), running ? "Stop" : "Mark", running ? "stop-fill" : "play-fill");
    setAttribute(find(page.root, "progress"), "value", done / (all || 1));
    page.read("marked", `${done} of ${all} marked`);
    return false;
  });
}
