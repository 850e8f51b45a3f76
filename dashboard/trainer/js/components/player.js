/** The trainer's playhead, and the components that show where it is. */

import { noteSlowPlayback } from "../../../ui/js/busy-note.js";
import { paintWords } from "../../../ui/js/canvas-words.js";
import { afterEdits, isChangingStep } from "../../../ui/js/components/edits.js";
import { domId, h, playheadSlider, useClicks, useLatest, useValue } from "../../../ui/js/hooks.js";
import { noteWait } from "../../../ui/js/late-bar.js";
import { Signal } from "../../../ui/js/signal.js";
import { curvesOf } from "../playback/curves.js";
import { frameLoad } from "../playback/frame-load.js";
import { PanePlayback } from "../playback/pane.js";
import { Playback } from "../playback/playback.js";

// Milliseconds between reports to Dash while the run plays. The slow ones set off callbacks, and
// each of those takes as long as a whole frame. Both are rarer at each level of frameLoad.
const [REPORT_EVERY, SLOW_EVERY] = [200, 600];
const PICTURE_FIRST = 50; // milliseconds, so that a change is painted first
const HAS_WORDS = /\p{L}{2}/u;
const SLOW_PACE = 0.7; // of the speed asked for

const PlayerContext = React.createContext(/** @type {any} */ (null));

/** The playback of each Player on the page, by its DOM id. @type {Map<string | undefined, Playback>} */
export const playbacks = new Map();
/** Emitted whenever one of them reports to Dash. */
export const played = new Signal();

/** @returns {Playback} */
export const usePlayback = () => React.useContext(PlayerContext);

/** Playback waits while its pictures and its timeline are all scrolled out of view. @param {{current: HTMLElement}} ref */
export function useInView(ref) {
  const playback = usePlayback();
  React.useEffect(() => {
    const host = ref.current;
    const observer = new IntersectionObserver((entries) => {
      playback.pictures.set(host, entries[entries.length - 1].isIntersecting);
      playback.changed();
    });
    observer.observe(host);
    return () => {
      observer.disconnect();
      playback.pictures.delete(host);
    };
  }, []);
}

/** It has no props that change, so its many children are never rendered again. @param {Props} props */
export function PlayerProvider({ id, className = "", children }) {
  const [playback] = React.useState(() => new Playback());
  const state = useValue(playback, () => playback.state);
  const shown = useValue(playback, () => playback.readout("play"));
  const view = useValue(playback, () => playback.options.view);
  const validated = useValue(playback, () => Boolean(playback.readout("validation_curve")));
  const panes = useValue(playback, () => playback.run.setup?.panes?.length);
  const inspecting = useValue(playback, () => (playback.point ? "point" : playback.selection[0]));
  const needsFrames = useValue(playback, () => playback.needsFrames && !playback.serverSilent);
  const isLate = state === "waiting" && !playback.run.playing;
  React.useEffect(() => {
    noteWait(playback, needsFrames, isLate);
    return () => noteWait(playback, false);
  }, [needsFrames, isLate]);
  const attributes = {
    "data-state": state,
    "data-play": shown,
    "data-view": view,
    "data-panes": panes,
    "data-validated": validated,
    "data-inspecting": inspecting,
  };
  return h(
    PlayerContext.Provider,
    { value: playback },
    h("div", { id: domId(id), className: `holds-results ${className}`, ...attributes }, children),
  );
}

/** @param {Props<{index: number}>} props */
export function Pane({ index, children }) {
  const whole = usePlayback();
  const [pane] = React.useState(() => new PanePlayback(whole, index));
  const setup = useValue(whole, () => pane.panes.at(index));
  if (!setup) return null;
  const letter = "ABC"[index];
  const attributes = {
    className: `pane pane-${letter.toLowerCase()}`,
    role: "group",
    "aria-label": `Pane ${letter}`,
    "data-validation": setup.validation.y.length > 0,
    "data-amounts": setup.network.regression,
  };
  return h(PlayerContext.Provider, { value: pane }, h("div", attributes, children));
}

/** The picture on show, as a PNG. @param {Playback} playback */
function pictureOf({ pictures }) {
  const host = [...pictures.keys()].find((each) => each.clientWidth && each.matches(".plane"));
  const layers = [...(host?.querySelectorAll("canvas") ?? [])];
  const { width, height } = layers[0] ?? { width: 1, height: 1 };
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.fillStyle = getComputedStyle(document.body).getPropertyValue("--surface");
  ctx.fillRect(0, 0, width, height);
  for (const layer of layers) ctx.drawImage(layer, 0, 0);
  paintWords(ctx, layers);
  return canvas.toDataURL();
}

/** @param {Props<Record<string, any>>} props */
export function Player(props) {
  const { run: update, reel, slice, options, clicks, value, watched, tracker, setProps } = props;
  const playback = usePlayback();
  const { run } = playback;
  const send = useLatest(setProps);
  const isWatched = useLatest(watched);
  const memory = React.useRef({
    wanted: "",
    askedAt: 0,
    urgentAsks: 0,
    pauses: 0,
    slowAt: 0,
    timer: 0,
  }).current;

  const onShow = (withWeights = true) => ({
    linked: { epoch: run.linked, start: run.update?.start },
    weights: withWeights ? playback.weights : null,
  });

  function publishSlow() {
    memory.slowAt = performance.now();
    const withWeights = isWatched.current || playback.selection !== "" || !run.playing;
    send.current({ ...onShow(withWeights), ...(!run.playing && { curves: curvesOf(run) }) });
  }

  playback.isLeaving = () => isChangingStep(tracker);
  playback.publish = () => {
    if (!run.update) return;
    const wanted = run.wanted();
    if (JSON.stringify(wanted) !== memory.wanted) {
      memory.wanted = JSON.stringify(wanted);
      memory.askedAt = performance.now();
      if (wanted && (playback.needsFrames || run.isUrgent)) memory.urgentAsks++;
    }
    if (run.playing && run.pace < SLOW_PACE) noteSlowPlayback();
    const target = run.update.play_to?.epoch ?? run.update.seek;
    const resting = !run.playing && run.goal === null && (run.diverged || run.epoch === target);
    send.current({
      wanted,
      urgent_asks: memory.urgentAsks,
      position: playback.position,
      checkpoint: run.history.checkpointBy(run.epoch),
      phase: run.update.live_epochs.filter((epoch) => epoch <= run.linked).length,
      reached: resting ? run.update.action : null,
      value: { select: playback.selection },
      inspecting: playback.selection !== "",
      ...(run.playing ? {} : onShow()), // a copy, an edit or a hand-in may follow at once
    });
    const gap = SLOW_EVERY * (run.playing ? 1 + frameLoad.level : run.goal === null ? 0.5 : 1);
    clearTimeout(memory.timer);
    memory.timer = setTimeout(
      publishSlow,
      Math.max(PICTURE_FIRST, memory.slowAt + gap - performance.now()),
    );
    played.emit();
  };

  React.useLayoutEffect(() => {
    playback.select(value?.select ?? "");
  }, [value?.select]);
  React.useLayoutEffect(() => {
    if (JSON.stringify(options) === JSON.stringify(playback.options)) return;
    playback.options = options;
    playback.act(() => run.limit({ speed: Number(options.speed), stop: Number(options.stop) }));
  }, [options]);
  React.useLayoutEffect(() => {
    if (update) playback.act(() => run.load(update));
  }, [update]);
  React.useLayoutEffect(() => {
    if (slice) playback.act(() => (run.setup &&= { ...run.setup, ...slice }));
  }, [slice]);
  React.useLayoutEffect(() => {
    if (!reel) return;
    run.noteLatency((performance.now() - memory.askedAt) / 1000);
    playback.act(() => run.receive(reel));
  }, [reel]);
  React.useEffect(() => {
    /** @param {any} event */
    const heard = ({ detail }) => playback.act(() => (playback.serverSilent = detail));
    window.addEventListener("serversilent", heard);
    const wake = () => playback.changed();
    document.addEventListener("visibilitychange", wake);
    let ticks = 0;
    function report() {
      const isDue = run.playing && ticks++ % (1 + frameLoad.level) === 0;
      if (isDue || playback.needsFrames) playback.act(() => {});
    }
    const reporting = setInterval(report, REPORT_EVERY);
    playbacks.set(domId(props.id), playback);
    return () => {
      if (playbacks.get(domId(props.id)) === playback) playbacks.delete(domId(props.id));
      window.removeEventListener("serversilent", heard);
      document.removeEventListener("visibilitychange", wake);
      clearTimeout(memory.timer);
      clearInterval(reporting);
      playback.publish = () => {};
    };
  }, []);

  /** A command that moves the run waits for the edits before it. A pause cancels it. @param {() => void} move */
  function moveAfterEdits(move) {
    const { pauses } = memory;
    afterEdits(tracker, () => pauses === memory.pauses && move());
  }

  useClicks(clicks, (name) => {
    const [command, argument] = name.split(":");
    if (command === "toggle" && !run.playing && !playback.isSeeking) {
      moveAfterEdits(() => playback.act(() => run.play()));
    } else if (command === "step") {
      moveAfterEdits(() => playback.act(() => run.seek((run.goal ?? run.epoch) + 1)));
    } else if (command === "lowest") {
      moveAfterEdits(() => playback.goToLowest(Number(argument)));
    } else if (command !== "hold" || run.playing) {
      memory.pauses++;
      playback.act(() => run.pause());
    }
    if (name !== "capture") return;
    const history = run.history.scores.filter(({ epoch }) => epoch <= run.epoch);
    setProps({ captured: { history, picture: pictureOf(playback) } });
  });
  return null;
}

/** Its children come before its text. @param {Props<{name: string, role?: string, public?: boolean}>} props */
export function Readout({
  name,
  role,
  public: isPublic = true,
  className = "readout-value",
  children,
}) {
  const playback = usePlayback();
  const text = useValue(playback, () => playback.readout(name));
  const attributes = {
    className,
    role,
    "data-readout": isPublic ? name : undefined,
    "data-value": text,
    translate: HAS_WORDS.test(String(text)) ? undefined : "no",
  };
  return text === "" ? null : h("span", attributes, children, text);
}

/** @param {Props<{disabled?: boolean}>} props */
export function Timeline({ disabled }) {
  const playback = usePlayback();
  const { run } = playback;
  const ref = React.useRef(/** @type {any} */ (null));
  useInView(ref);
  const value = useValue(playback, () =>
    run.goal !== null && run.goal <= run.history.furthest ? run.goal : run.epoch,
  );
  const max = useValue(playback, () =>
    Math.min(Math.max(run.history.furthest, run.goal ?? 0), run.limits.stop),
  );
  /** @param {number} epoch */
  function moved(epoch) {
    playback.act(() => run.seek(epoch));
    playback.paint(performance.now()); // React would put the thumb back before the next frame
  }
  return playheadSlider({
    value,
    max,
    label: "Timeline",
    text: `epoch ${value}`,
    moved,
    disabled,
    ref,
  });
}
