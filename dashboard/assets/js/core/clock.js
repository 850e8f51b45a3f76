/**
 * The dcc.Interval, which drives all polling and playback.
 *
 * Each tick polls, and lets the players paint on every screen refresh until the next tick is due.
 * With nothing to do, the Interval is switched off.
 */

const LEASE = 1500; // milliseconds of painting that a tick allows
const LONGEST_FRAME = 0.1; // seconds: a hitch or a hidden tab never makes playback leap

/** Each is given the seconds since the last frame, and says whether it wants another. */
const players = /** @type {Set<(seconds: number) => boolean>} */ (new Set());
/** Each says whether it is still waiting for something. */
const pollers = /** @type {Set<() => boolean>} */ (new Set());

let ticking = false;
let moving = false;
let leaseEnd = 0;
let scheduled = false;
let lastFrame = 0;

/** @param {boolean} on */
function setTicking(on) {
  if (on !== ticking) dash_clientside.set_props("clock", { disabled: !on });
  ticking = on;
}

/** @param {number} now */
function frame(now) {
  const seconds = moving ? Math.min((now - lastFrame) / 1000, LONGEST_FRAME) : 0;
  lastFrame = now;
  scheduled = false;
  moving = [...players].map((play) => play(seconds)).includes(true);
  if (moving && now < leaseEnd) schedule();
}

function schedule() {
  if (!scheduled) requestAnimationFrame(frame);
  scheduled = true;
}

/** Something has changed: paint, and keep ticking until all is quiet again. */
export function wake() {
  leaseEnd = performance.now() + LEASE;
  setTicking(true);
  schedule();
}

export function tick() {
  const waiting = [...pollers].map((poll) => poll()).includes(true);
  if (!document.hidden && (waiting || moving || scheduled)) {
    if (moving) wake();
  } else setTicking(false);
}

/**
 * @param {(seconds: number) => boolean} play
 * @param {AbortSignal} signal
 */
export function onFrame(play, signal) {
  players.add(play);
  signal.addEventListener("abort", () => players.delete(play));
}

/**
 * @param {() => boolean} poll
 * @param {AbortSignal} signal
 */
export function onTick(poll, signal) {
  pollers.add(poll);
  signal.addEventListener("abort", () => pollers.delete(poll));
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden && pollers.size + players.size) wake();
});
