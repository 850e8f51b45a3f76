/** Plays a run whose reels take the waits from test_playhead.py, and prints what it did. */

import { reelFor, started } from "./runs.mjs";

const { step, waits, most } = JSON.parse(process.argv[2]);
const [run, path, asked] = [started({}, 100_000), [], []];
const first = run.cursor.epoch;

function advance() {
  run.advance(step);
  path.push(run.playhead);
}

run.play();
for (const steps of waits) {
  while (!run.wantsMore) advance();
  const { tag, request } = run.wanted();
  asked.push([request.until, run.isUrgent]);
  for (let done = 0; done < steps; done++) advance();
  const until = Math.min(request.until, request.resume.epoch + most);
  run.noteLatency(steps * step);
  run.receive({ tag, reel: reelFor({ ...request, until }) });
}
console.log(JSON.stringify({ first, path, asked }));
