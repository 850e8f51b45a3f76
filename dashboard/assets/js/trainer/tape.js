/** What is remembered of a run: enough to scrub back through it, in bounded memory. */

/**
 * @typedef {object} Check the costly readouts, which only some frames have
 * @property {number} epoch
 * @property {number} curvature
 * @property {string | null} boundary
 * @property {"ok" | "dead" | "diverged"} status
 * @property {number[][]} deadUnits
 * @property {number[][]} copies
 * @property {number[] | null} collapsed
 *
 * @typedef {object} Frame
 * @property {number} epoch
 * @property {import("../paint/network.js").Numbers} parameters
 * @property {Float64Array} scores two losses, two accuracies, two R², four confusion counts
 * @property {Check | null} check
 *
 * @typedef {object} Resume an exact training state, opaque but for these
 * @property {number} epoch
 * @property {number} batch
 * @property {string} parameters
 * @property {boolean[] | null} diverged
 *
 * @typedef {[epoch: number, train: number, test: number, ...accuracies: number[]]} Losses
 */

const MOST_FRAMES = 800;
const MOST_CHECKPOINTS = 80;

export class Tape {
  /** @type {Frame[]} */
  frames = [];
  /** Every frame's, however few frames are kept. @type {Losses[]} */
  losses = [];
  /** @type {Resume[]} */
  checkpoints = [];
  /** The fewest epochs between kept frames. */
  spacing = 1;

  get furthest() {
    return this.losses.at(-1)?.[0] ?? 0;
  }

  /** @param {Frame} frame */
  record(frame) {
    const { epoch, scores } = frame;
    if (epoch < this.furthest) return;
    if (this.losses.at(-1)?.[0] === epoch) this.losses.pop();
    this.losses.push([epoch, scores[0], scores[1], scores[2], scores[3]]);
    const last = this.frames.at(-1)?.epoch ?? -Infinity;
    if (epoch === last) this.frames.pop();
    else if (epoch < last + this.spacing) return;
    this.frames.push(frame);
    if (this.frames.length > MOST_FRAMES) {
      this.frames = this.frames.filter((_, i) => i % 2 === 0);
      this.spacing = Math.ceil(epoch / this.frames.length);
    }
  }

  /** @param {Resume | null} resume */
  keep(resume) {
    if (!resume || resume.diverged?.[0]) return;
    const kept = this.checkpoints.filter(
      ({ epoch, batch }) => !batch && (epoch !== resume.epoch || resume.batch),
    );
    if (kept.length >= MOST_CHECKPOINTS) {
      const gaps = kept.slice(2).map(({ epoch }, i) => epoch - kept[i].epoch);
      kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1); // the one that is least missed
    }
    this.checkpoints = [...kept, resume].sort((a, b) => a.epoch - b.epoch || a.batch - b.batch);
  }

  /** @param {number} epoch */
  frameBy(epoch) {
    return this.frames.findLast((frame) => frame.epoch <= epoch) ?? null;
  }

  /** The last state from which this epoch can be reached. @param {number} epoch */
  checkpointBy(epoch) {
    return this.checkpoints.findLast((c) => c.epoch + Math.sign(c.batch) <= epoch) ?? null;
  }

  /** Forget all that came after an epoch. @param {number} epoch */
  cut(epoch) {
    this.frames = this.frames.filter((frame) => frame.epoch <= epoch);
    this.losses = this.losses.filter((losses) => losses[0] <= epoch);
    this.checkpoints = this.checkpoints.filter((c) => c.epoch + Math.sign(c.batch) <= epoch);
    this.spacing = Math.ceil((epoch + 1) / MOST_FRAMES);
  }
}
