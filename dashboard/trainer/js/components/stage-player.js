/** The playhead of a staged forward pass, and the components that show where it is. */

import { clamp } from "../../../ui/js/arrays.js";
import {
  ARROWS,
  domId,
  h,
  playheadSlider,
  useClicks,
  useLatest,
  useValue,
} from "../../../ui/js/hooks.js";
import { JUST_BEGUN, StagePlayhead } from "../playback/stage-playhead.js";
import { unpackStages } from "../space/stages.js";

const StageContext = React.createContext(/** @type {any} */ (null));

/** @returns {StagePlayhead} */
export const usePlayhead = () => React.useContext(StageContext);

/** @param {Props<{arrow_keys?: boolean}>} props */
export function StageProvider({ id, arrow_keys: arrowKeys, className = "", children }) {
  const [playhead] = React.useState(() => new StagePlayhead());
  /** @param {KeyboardEvent & {target: Element}} event */
  function onKeyDown({ key, target, defaultPrevented, altKey }) {
    const by = ARROWS[key]?.[0];
    const taken = defaultPrevented || altKey || target.closest("input, select, .table-box");
    if (arrowKeys && by && !taken) playhead.arriveAt(Math.ceil(playhead.destination) + by);
  }
  const attributes = { id: domId(id), className: `holds-results ${className}`, onKeyDown };
  return h(StageContext.Provider, { value: playhead }, h("div", attributes, children));
}

/** @param {Props<Record<string, any>>} props */
export function StagePlayer(props) {
  const {
    stops,
    value,
    delivered,
    pace = 1,
    toggles = 0,
    rewinds = 0,
    tours = 0,
    replay,
    autoplay,
  } = props;
  const playhead = usePlayhead();
  const latest = useLatest(props);
  /** The value that it last sent, or was last given. */
  const known = React.useRef(value);
  const labels = stops.map((/** @type {any} */ stop) => stop.label).join();
  playhead.pace = Number(pace);
  playhead.holdsSteps = Boolean(props.holds_steps);

  React.useLayoutEffect(() => {
    playhead.stops = stops;
    playhead.jump(value);
    if (autoplay && !playhead.reducedMotion()) playhead.go(playhead.last, true);
  }, [labels]);
  React.useLayoutEffect(() => {
    if (value !== known.current) playhead[playhead.holdsSteps ? "arriveAt" : "go"](value);
    known.current = value;
  }, [value]);
  React.useEffect(() => {
    if (!replay) return;
    playhead.arriveAt(value);
  }, [replay?.action, labels]);
  React.useLayoutEffect(() => {
    if (delivered) playhead.scenes.set(delivered.name, unpackStages(delivered));
    playhead.changed();
  }, [delivered]);
  useClicks({ toggle: toggles, rewind: rewinds, tour: tours }, (name) =>
    playhead[/** @type {"toggle" | "rewind" | "tour"} */ (name)](),
  );

  React.useEffect(() => {
    let timer = 0;
    function publish() {
      const { setProps, last_value: lastValue, replay, fetches } = latest.current;
      const { destination, last, goal, stop } = playhead;
      const needed = [stop, ...playhead.stops].find(
        (each) => each && !playhead.scenes.has(each.scene),
      );
      known.current = destination === last ? (lastValue ?? last) : destination;
      setProps({
        value: known.current,
        wanted: (fetches && needed?.scene) || null,
        reached: goal === null ? replay?.action : null,
      });
      timer = 0;
    }
    const stop = playhead.subscribe(() => (timer ||= setTimeout(publish, 80)));
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return null;
}

export function StageButtons() {
  const playhead = usePlayhead();
  const buttons = useValue(playhead, () => playhead.stop?.buttons);
  const next = useValue(playhead, () => Math.ceil(playhead.stage));
  const exact = useValue(playhead, () => playhead.stage % 1 === 0);
  const made = buttons?.map(({ name, position }, stage) =>
    h(
      "button",
      {
        key: stage,
        disabled: position === null,
        "aria-pressed": exact && stage === next,
        "data-passing": !exact && stage === next,
        onClick: () => playhead.go(position ?? 0),
      },
      name,
    ),
  );
  return h("div", { className: "strip", role: "group", "aria-label": "Stages" }, made);
}

export function StageScrubber() {
  const playhead = usePlayhead();
  const position = useValue(playhead, () => playhead.position);
  const last = useValue(playhead, () => playhead.last);
  // Among steps it spans one move, and otherwise all of them.
  const [start, max] = playhead.holdsSteps ? [Math.ceil(position) - 1, 1] : [0, last];
  const value = position - start;

  /** @param {number} to */
  function moved(to) {
    const snapped = Math.abs(to - Math.round(to)) < 0.025 ? Math.round(to) : to;
    playhead.jump(start + clamp(snapped, playhead.holdsSteps ? JUST_BEGUN : 0, max));
    playhead.paint(performance.now()); // React would put the thumb back before the next frame
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    moved((Math.round(4 * value) + ARROWS[event.key][0] + ARROWS[event.key][1]) / 4);
  }
  const text = `${value % 1 ? "on the way to " : ""}${playhead.stop?.label}`;
  return playheadSlider({ value, max, label: "Progress", text, moved, step: 0.01, onKeyDown });
}

/** @param {Props} props */
export function PlayLabel({ children }) {
  const playhead = usePlayhead();
  const moving = useValue(playhead, () => playhead.goal !== null);
  const icon = h("i", {
    className: `bi bi-${moving ? "pause-fill" : "play-fill"}`,
    "aria-hidden": true,
  });
  return h(React.Fragment, null, icon, h("span", null, moving ? "Pause" : children));
}

/** @param {Props<{stage: number}>} props */
export function AtStage({ stage, children }) {
  const playhead = usePlayhead();
  const current = useValue(playhead, () => Math.ceil(playhead.stage) === stage);
  return h("li", { "aria-current": current }, children);
}
