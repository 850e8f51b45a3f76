/** The word that the server is busy. It shows while work is slowed by others', and not otherwise. */

const [NOTICEABLE, LONG] = [0.05, 1]; // seconds that a request waited for the server's core
const LASTS = 4000; // milliseconds

let [waitedAt, timer] = [-Infinity, 0];

function show() {
  const words = "The server is busy, so this is slower than usual. Your results are not affected.";
  if (!timer) dash_clientside.set_props("busy", { children: words });
  clearTimeout(timer);
  timer = setTimeout(() => {
    timer = 0;
    dash_clientside.set_props("busy", { children: "" });
  }, LASTS);
}

/** @param {{waited?: number, busy?: boolean}} reply a gate's */
export function noteReply({ waited = 0, busy = false }) {
  if (waited > NOTICEABLE) waitedAt = performance.now();
  if (busy || waited > LONG) show();
}

/** A very large network plays slowly on an idle server too, and that needs no word. */
export function noteSlowPlayback() {
  if (performance.now() - waitedAt < LASTS) show();
}
