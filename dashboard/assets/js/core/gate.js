/**
 * The browser's end of the gate: one request in flight for each service.
 *
 * A gate holds no queue. Whenever it is free it asks its owner what is wanted now, so the newest
 * wish wins, and a retry is just asking again.
 */

import { onTick, wake } from "./clock.js";
import { notify } from "./notices.js";

/** @typedef {{body: object, take: (reply: any) => void, refused?: (why: string) => void, size?: number}} Wish */

const PATIENCE = 8000; // milliseconds; it grows each time that it runs out
const LONGEST_REST = 6000;
const SLOWEST = 30; // bytes a millisecond, for an upload
const TRIES = 4; // for something asked once

/** @type {Map<string, Gate>} */
const gates = new Map();
let lastTag = 0;

export class Gate {
  /** @type {{tag: number, sent: number, wish: Wish} | null} */
  flight = null;
  failures = 0;
  restUntil = 0;
  /** Seconds that a reply has lately taken. */
  latency = 0.1;
  /** The last request that the server refused, which it would refuse again. */
  refusedBody = "";

  /**
   * @param {string} service
   * @param {() => Wish | null} want
   * @param {AbortSignal} signal
   */
  constructor(service, want, signal) {
    this.service = service;
    this.want = want;
    this.signal = signal;
    gates.set(service, this);
    signal.addEventListener("abort", () => gates.delete(service));
    onTick(() => this.poll(), signal);
  }

  /** Send a request if one is wanted and allowed. Returns whether there is more to come. */
  poll() {
    const now = performance.now();
    const patience = PATIENCE * Math.min(1 + this.failures, 4);
    const sending = (this.flight?.wish.size ?? 0) / SLOWEST;
    if (this.flight && now - this.flight.sent > patience + sending) this.fail();
    if (this.flight || now < this.restUntil) return true;
    const wish = document.hidden || this.signal.aborted ? null : this.want();
    if (!wish || (this.refusedBody && this.refusedBody === JSON.stringify(wish.body))) return false;
    this.flight = { tag: ++lastTag, sent: now, wish };
    dash_clientside.set_props(`ask-${this.service}`, { data: { tag: lastTag, body: wish.body } });
    wake();
    return true;
  }

  /** Rest for longer after each failure, and at random, so that a class does not retry in step. */
  fail() {
    const rest = Math.min(400 * 2 ** this.failures++, LONGEST_REST);
    this.flight = null;
    this.restUntil = performance.now() + rest * (0.5 + Math.random() / 2);
    wake();
  }

  /** @param {{tag: number, reply?: unknown, refusal?: string, rest?: number}} answer */
  receive({ tag, reply, refusal, rest = 0 }) {
    if (tag !== this.flight?.tag) return;
    const { sent, wish } = this.flight;
    this.flight = null;
    this.failures = 0;
    this.restUntil = performance.now() + 1000 * rest;
    this.latency = (this.latency + rest + (performance.now() - sent) / 1000) / 2;
    this.refusedBody = refusal ? JSON.stringify(wish.body) : "";
    if (refusal) (wish.refused ?? notify)(refusal);
    else if (reply) wish.take(reply); // with neither, the server is busy
    if (rest) setTimeout(() => this.poll(), 1000 * rest + 1);
    this.poll();
    wake();
  }
}

/**
 * A gate for a picture that follows its settings. Each reply is shown as it comes, so the picture
 * moves during a drag, and the last request is always for the final value.
 * @param {string} service
 * @param {() => object | null} ask what should be on show now
 * @param {(reply: any, body: any) => void} show
 * @param {AbortSignal} signal
 * @param {object | null} already the request whose reply came with the page
 */
export function follow(service, ask, show, signal, already = null) {
  let shown = JSON.stringify(already);
  const want = () => {
    const body = ask();
    const text = JSON.stringify(body);
    if (!body || text === shown) return null;
    /** @param {unknown} reply */
    const take = (reply) => {
      shown = text;
      show(reply, body);
    };
    return { body, take };
  };
  return new Gate(service, want, signal);
}

/**
 * A gate for things asked once, as by a button. Only the newest is answered.
 * @param {string} service
 * @param {AbortSignal} signal
 * @param {(why: string) => void} refused
 * @returns {(body: object, take: (reply: any) => void) => void}
 */
export function asker(service, signal, refused) {
  /** @type {Wish | null} */
  let wish = null;
  /** @type {Gate} */
  const gate = new Gate(
    service,
    () => {
      if (gate.failures >= TRIES)
        wish?.refused?.("The server did not take this. Its host may limit the size of a request.");
      return wish;
    },
    signal,
  );
  return (body, take) => {
    /** @type {(then: (what: any) => void) => (what: any) => void} */
    const ifNewest = (then) => (what) => {
      if (wish?.body !== body) return;
      wish = null;
      then(what);
    };
    const size = JSON.stringify(body).length;
    wish = { body, size, take: ifNewest(take), refused: ifNewest(refused) };
    [gate.refusedBody, gate.failures] = ["", 0];
    gate.poll();
    wake();
  };
}

/**
 * Keep a scene of dashboard/widgets/gate.py's `serve_scene` in step with the page's settings.
 * @param {import("./page.js").Page} page
 * @param {string} service
 * @param {string[]} views the view settings that it also depends on
 * @param {(view: any) => void} draw
 */
export function followScene(page, service, views, draw) {
  const { settings } = page;
  const ask = () => ({ link: settings.path + settings.request(...views) });
  /** @param {any} view */
  function show(view) {
    dash_clientside.set_props("apples", { children: view.table });
    for (const [name, text] of Object.entries(view.readouts)) page.read(name, text);
    draw(view);
  }
  const gate = follow(service, ask, show, page.signal, ask());
  page.onChange(() => gate.poll());
  show(page.given.view);
}

/** @param {{tag: number}} answer */
export function answered(answer) {
  for (const gate of gates.values()) gate.receive(answer);
}

/** @param {string} service */
export function failed(service) {
  gates.get(service)?.fail();
}
