/** One trial as the browser sees it: the plan, the runs that are in, and what to ask for next. */

import { rows, unpack } from "../core/numbers.js";

/**
 * @typedef {{label: string, link: string, network: import("../paint/network.js").Network, window: number[], group: number, epochs: number}} Cell
 * @typedef {{cell: number, seed: number, data_seed: number, status: string}} Outcome
 * @typedef {{outcome: Outcome, parameters: Float32Array}} Finished
 */

export class Trial {
  /** @type {{epoch: number} | null} */
  resume = null;

  /**
   * @param {string} link
   * @param {{cells: Cell[], seeds: number}} plan
   */
  constructor(link, { cells, seeds }) {
    this.link = link;
    this.cells = cells;
    this.seeds = seeds;
    /** @type {Finished[][]} */
    this.runs = cells.map(() => []);
  }

  /** The cell that is furthest behind, so that all fill in together; −1 when all are done. */
  get next() {
    const fewest = Math.min(...this.runs.map((runs) => runs.length));
    return fewest < this.seeds ? this.runs.findIndex((runs) => runs.length === fewest) : -1;
  }

  get outcomes() {
    return this.runs.flat().map(({ outcome }) => outcome);
  }

  get size() {
    return this.cells.length * this.seeds;
  }

  /** From 0 to 1, counting the group in training. */
  get progress() {
    const { next, resume } = this;
    const { group = 0, epochs = 1 } = this.cells[next] ?? {};
    const training = resume
      ? (Math.min(group, this.seeds - this.runs[next].length) * resume.epoch) / epochs
      : 0;
    return (this.runs.flat().length + training) / this.size;
  }

  /**
   * @param {() => void} taken
   * @returns {import("../core/gate.js").Wish | null}
   */
  want(taken) {
    const { link, next: cell, resume } = this;
    if (cell < 0) return null;
    return {
      body: { link, cell, first: this.runs[cell].length, resume },
      take: ({ resume = null, outcomes, parameters }) => {
        this.resume = resume;
        if (outcomes) {
          const each = rows(unpack(parameters), outcomes.length);
          this.runs[cell].push(
            ...each.map((own, i) => ({ outcome: outcomes[i], parameters: own })),
          );
        }
        taken();
      },
    };
  }

  /**
   * The playground link that trains this very run.
   * @param {number} cell
   * @param {number} run
   */
  linkTo(cell, run) {
    const { seed, data_seed } = this.runs[cell][run].outcome;
    const address = new URL(this.cells[cell].link, location.href);
    address.search += `${address.search && "&"}seed=${seed}&data_seed=${data_seed}`;
    return address.href;
  }
}
