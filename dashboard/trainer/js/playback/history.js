/** What is remembered of a run: enough to scrub back through it, in bounded memory. */

/**
 * @typedef {Record<string, string | number>} Texts readouts, by name
 *
 * @typedef {object} Check what costs too much to work out for every frame
 * @property {number} epoch
 * @property {"ok" | "dead" | "diverged" | "overfitting"} status
 * @property {string} [overfitted] then, the name of the loss whose lowest point is where that began
 * @property {Record<string, string>} marks a sign for each unit that is dead or a copy
 * @property {Texts} readouts
 *
 * @typedef {{epoch: number} & Record<string, number>} Scores losses and accuracies, by name
 *
 * @typedef {object} Frame
 * @property {number} epoch
 * @property {Numbers} parameters
 * @property {boolean} [isForCurves] only: it came without its parameters, and cannot be shown
 * @property {Scores} scores
 * @property {Texts} readouts
 * @property {Check | null} check
 *
 * @typedef {object} Checkpoint an exact training state, opaque but for these
 * @property {number} epoch
 * @property {number} batch
 * @property {number} steps
 * @property {string} parameters
 * @property {boolean[] | null} diverged
 * @property {Checkpoint[]} [panes] a comparison's, which has no parameters of its own
 */

const MAX_FRAMES = 800;
const MAX_CHECKPOINTS = 80;

/** The first whole epoch that can be reached from it. @param {Checkpoint} checkpoint */
const firstEpoch = ({ epoch, batch }) => epoch + Math.sign(batch);

export class History {
  /** @type {Frame[]} */
  frames = [];
  /** Every frame's, however few frames are kept. @type {Scores[]} */
  scores = [];
  /** @type {Checkpoint[]} */
  checkpoints = [];
  /** The fewest epochs between kept frames. */
  spacing = 1;
  /** For each loss, by name, the frame in which it was lowest. @type {Record<string, Scores>} */
  lowest = {};
  /** The check of the latest frame that had one. @type {Check | null} */
  check = null;

  get furthest() {
    return this.scores.at(-1)?.epoch ?? 0;
  }

  /** @param {Frame} frame */
  record(frame) {
    const { epoch } = frame;
    if (epoch < this.furthest) return;
    if (this.scores.at(-1)?.epoch === epoch) this.scores.pop();
    this.scores.push(frame.scores);
    this.noteLowest(frame.scores);
    this.check = frame.check ?? this.check;
    if (frame.isForCurves) return;
    const last = this.frames.at(-1)?.epoch ?? -Infinity;
    if (epoch === last) this.frames.pop();
    else if (epoch < last + this.spacing) return;
    this.frames.push(frame);
    if (this.frames.length > MAX_FRAMES) {
      this.frames = this.frames.filter((_, i) => i % 2 === 0);
      this.spacing = Math.ceil(epoch / this.frames.length);
    }
  }

  /** @param {Scores} scores */
  noteLowest(scores) {
    for (const [name, loss] of Object.entries(scores)) {
      const isLower = loss < (this.lowest[name]?.[name] ?? Infinity);
      if (isLower && name.endsWith("_loss")) this.lowest[name] = scores;
    }
  }

  /** @param {Checkpoint | null} checkpoint */
  keep(checkpoint) {
    if (!checkpoint || checkpoint.diverged?.[0]) return;
    const kept = this.checkpoints.filter(
      ({ epoch, batch }) => !batch && (epoch !== checkpoint.epoch || checkpoint.batch),
    );
    if (kept.length >= MAX_CHECKPOINTS) {
      const gaps = kept.slice(2).map(({ epoch }, i) => epoch - kept[i].epoch);
      kept.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1); // the one that is least missed
    }
    this.checkpoints = [...kept, checkpoint].sort((a, b) => a.epoch - b.epoch || a.batch - b.batch);
  }

  /** @param {number} epoch */
  frameBy(epoch) {
    return this.frames.findLast((frame) => frame.epoch <= epoch) ?? null;
  }

  /** The last state from which this epoch can be reached. @param {number} epoch */
  checkpointBy(epoch) {
    return this.checkpoints.findLast((each) => firstEpoch(each) <= epoch) ?? null;
  }

  /** Forget all that came after an epoch. @param {number} epoch */
  cut(epoch) {
    this.frames = this.frames.filter((frame) => frame.epoch <= epoch);
    this.scores = this.scores.filter((scores) => scores.epoch <= epoch);
    this.checkpoints = this.checkpoints.filter((each) => firstEpoch(each) <= epoch);
    this.spacing = Math.ceil((epoch + 1) / MAX_FRAMES);
    if (this.check && this.check.epoch > epoch) this.check = null;
    this.lowest = {};
    for (const scores of this.scores) this.noteLowest(scores);
  }
}
