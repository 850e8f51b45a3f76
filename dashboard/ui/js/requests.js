/** The rules of dashboard/ui/latest_callback.py, for one callback. */

const LATE = 600; // milliseconds after which the results on show count as out of date
const LONGEST_REST = 6000;
const TOO_LARGE =
  "This is past the server's limit. A file can be 5 MB, unless its host allows less.";

/** @typedef {{stale: boolean, failing: boolean, refusal: string}} Status */

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @type {(value: any, expected: any) => boolean} */
const matches = (value, expected) =>
  expected?.constructor === Object
    ? Object.keys(expected).every((field) => isSame(value?.[field], expected[field]))
    : isSame(value, expected);

export class LatestRequest {
  /** For each input, a number that grows whenever it changes. @type {Record<string, number>} */
  changes = {};
  wanted = true;
  /** An input that does not wait for a request about others. */
  urgent = "";
  /** The newest change that has been answered. */
  answered = 0;
  /** The values that the last answer gave to its own inputs. @type {Record<string, unknown>} */
  expected = {};
  /** @type {{number: number, covers: number, triggers: string[]} | null} */
  flight = null;
  count = 0;
  failures = 0;
  resting = false;
  /** @type {Status} */
  status = { stale: false, failing: false, refusal: "" };
  /** @type {number[]} */
  timers = [];

  /**
   * @param {(request: {number: number, triggers: string[]}) => void} send
   * @param {(status: Status) => void} report
   * @param {number} timeout milliseconds, for a first attempt
   * @param {(input: string) => unknown} read gives an input's value
   */
  constructor(send, report, timeout, read) {
    this.read = read;
    this.send = send;
    this.report = report;
    this.timeout = timeout;
  }

  /** The changes since the last answer. */
  get unanswered() {
    return Object.entries(this.changes).filter(([, when]) => when > this.answered);
  }

  get isBehind() {
    return this.unanswered.length > 0;
  }

  /** Whether the last answer itself gave an input the value that it has. @param {string} input */
  isAsExpected(input) {
    return input in this.expected && matches(this.read(input), this.expected[input]);
  }

  /** @param {Partial<Status>} status */
  update(status) {
    this.status = { ...this.status, ...status };
    this.report(this.status);
  }

  /** Send the newest inputs, if they have not been answered and nothing is in the way. */
  poll() {
    const { flight, urgent } = this;
    if (flight && this.changes[urgent] > flight.covers && !flight.triggers.includes(urgent))
      this.stop();
    if (this.flight || this.resting) return;
    const waiting = this.unanswered;
    if (waiting.length && waiting.every(([input]) => this.isAsExpected(input))) {
      this.answered = Math.max(...Object.values(this.changes));
      return this.update({});
    }
    if (!this.wanted || !waiting.length) {
      if (this.status.failing) this.update({ failing: false, stale: false });
      return;
    }
    this.expected = {};
    waiting.sort((a, b) => a[1] - b[1]);
    const triggers = waiting.map(([input]) => input);
    this.flight = { number: ++this.count, covers: waiting[waiting.length - 1][1], triggers };
    this.timers = [
      setTimeout(() => this.update({ stale: true }), LATE),
      setTimeout(() => this.fail(), this.timeout * Math.min(1 + this.failures, 4)),
    ];
    this.send(this.flight);
  }

  /** @param {{number: number, refusal?: string, busy?: boolean, rest?: number, expected?: {}}} reply */
  receive({ number, refusal = "", busy = false, rest = 0, expected = {} }) {
    if (number !== this.flight?.number) return;
    this.expected = expected;
    if (!busy) this.answered = this.flight.covers;
    this.failures = 0;
    this.update({ stale: busy || refusal !== "", failing: false, refusal });
    this.restFor(1000 * rest);
  }

  /** Rest for longer after each failure, and at random, so that a class does not retry in step. */
  fail(httpStatus = 0) {
    if (!this.flight) return;
    if (httpStatus === 413) return this.receive({ number: this.flight.number, refusal: TOO_LARGE });
    this.update({ stale: true, failing: true });
    this.restFor(Math.min(400 * 2 ** this.failures++, LONGEST_REST) * (0.5 + Math.random() / 2));
  }

  /** @param {number} milliseconds */
  restFor(milliseconds) {
    this.stop();
    this.resting = true;
    const wake = () => {
      this.resting = false;
      this.poll();
    };
    this.timers = [setTimeout(wake, milliseconds)];
  }

  stop() {
    this.timers.forEach(clearTimeout);
    this.flight = null;
  }
}
