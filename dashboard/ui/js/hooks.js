/** What the components share. */

import { clear } from "./canvas.js";
import { showWords } from "./canvas-words.js";
import { zoom } from "./theme.js";

export const h = React.createElement;

/** @type {(label: unknown, onClick: () => unknown, more?: object) => unknown} */
export const button = (label, onClick, more) =>
  h("button", { type: "button", className: "btn btn-secondary", onClick, ...more }, label);

/** Across and up. @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The DOM id that Dash gives any component. @param {string | object | undefined} id */
export const domId = (id) => id && dash_component_api.stringifyId(id);

/** Another component's props, as they are now. @type {(id: string | object) => any} */
export const propsOf = (id) => dash_component_api.getLayout(id)?.props;

/** A box that always holds the latest value, for a function that outlives a render. @type {<T>(value: T) => {current: T}} */
export function useLatest(value) {
  const latest = React.useRef(value);
  latest.current = value;
  return latest;
}

/** Render again whenever this value of an animation changes. @type {<T>(animation: import("../../trainer/js/playback/animation.js").Animation, read: () => T) => T} */
export const useValue = (animation, read) => React.useSyncExternalStore(animation.subscribe, read);

/** Render again whenever what is kept here changes. @param {{changed: import("./signal.js").Signal}} storage */
export const useStorage = ({ changed }) =>
  React.useSyncExternalStore(changed.subscribe, () => changed.count);

/**
 * Do something once for each click that the counts have gained.
 * @type {(counts: Record<string, number> | undefined, clicked: (name: string) => void) => void}
 */
export function useClicks(counts, clicked) {
  const seen = React.useRef(/** @type {Record<string, number>} */ ({}));
  React.useEffect(() => {
    for (const [name, count] of Object.entries(counts ?? {})) {
      for (let click = seen.current[name] ?? 0; click < count; click++) clicked(name);
    }
    seen.current = counts ?? {};
  }, [counts]);
}

/** @typedef {(layer: (index?: number) => Context, size: Size) => void} Draw */

/**
 * Canvases that fill an element. `draw` is called after each render, resize, change of theme and
 * change of what the animations show. It wipes a canvas by asking for its layer.
 * @param {Draw} draw
 * @param {import("../../trainer/js/playback/animation.js").Animation[]} animations
 * @param {"main" | "side"} part a side picture is painted less often while they move
 */
export function useCanvas(draw, animations = [], layers = 1, part = "main") {
  const ref = React.useRef(/** @type {any} */ (null));
  const [size, setSize] = React.useState({ width: 0, height: 0 });
  const shown = () => animations.flatMap((animation) => animation.shown());
  const painted = React.useRef(/** @type {unknown[]} */ ([]));
  const paint = useLatest(() => {
    const { children } = ref.current ?? {};
    if (!children || !size.width || !size.height) return;
    painted.current = shown();
    draw((index = 0) => clear(children[index], size), size);
    if (layers) showWords(children[layers], [...children].slice(0, layers), size.width);
  });
  React.useLayoutEffect(() => {
    const host = ref.current;
    const measure = () =>
      setSize({ width: host.clientWidth / zoom(), height: host.clientHeight / zoom() });
    const observer = new ResizeObserver(measure);
    observer.observe(host);
    window.addEventListener("themechange", measure);
    const follow = () => shown().some((each, i) => each !== painted.current[i]) && paint.current();
    const stops = animations.map(({ subscribers }) => subscribers[part].subscribe(follow));
    return () => {
      observer.disconnect();
      window.removeEventListener("themechange", measure);
      for (const stop of stops) stop();
    };
  }, []);
  const hasRoom = size.width > 0;
  React.useLayoutEffect(() => {
    if (hasRoom) for (const animation of animations) animation.noteNewPicture();
  }, [hasRoom]);
  React.useLayoutEffect(() => paint.current());
  const canvases = [
    ...Array.from({ length: layers }, (_, key) => h("canvas", { key, "aria-hidden": true })),
    h("div", { key: "words", className: "canvas-words", "aria-hidden": true }),
  ];
  /** @type {(event: MouseEvent) => [number, number]} */
  const locate = ({ clientX, clientY }) => {
    const { left, top } = ref.current.getBoundingClientRect();
    return [(clientX - left) / zoom(), (clientY - top) / zoom()];
  };
  return { ref, size, canvases, locate };
}

/**
 * A slider whose value changes with every frame, which is too often for a dcc.Slider.
 * @param {{value: number, max: number, label: string, text: string, moved: (value: number) => void} & Record<string, unknown>} props
 */
export function playheadSlider({ value, max, label, text, moved, ...more }) {
  return h("input", {
    type: "range",
    className: "playhead",
    min: 0,
    max,
    value,
    style: { "--filled": `${(100 * value) / (max || 1)}%` },
    "aria-label": label,
    "aria-valuetext": text,
    onChange: (/** @type {any} */ { target }) => moved(target.valueAsNumber),
    ...more,
  });
}
