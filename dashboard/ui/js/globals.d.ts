/** What Dash puts on the page. */
declare const dash_core_components: any;
declare const dash_clientside: {
  foldlab: object;
  no_update: object;
  set_props(id: string | object, props: object): void;
  callback_context: {
    triggered: { prop_id: string; value: any }[];
    triggered_id: any;
    inputs_list: any[];
    states_list: any[];
    outputs_list: any;
  };
};
declare const dash_component_api: { stringifyId(id: string | object): string; getLayout(id: string | object): any };
interface Window {
  dash_stores?: import("./dash-internals.js").Store[];
}
declare class DashRenderer {
  constructor(hooks: object);
}

/** The props of any Dash component, besides its own. */
type Props<Own = object> = Own & {
  id?: any;
  children?: any;
  className?: string;
  setProps(props: object): void;
};

/** The part of React that the components use. Dash loads it. */
interface ReactContext<T> {
  Provider: unknown;
  value?: T;
}
declare const React: {
  Fragment: unknown;
  createElement(type: unknown, props?: object | null, ...children: unknown[]): unknown;
  createContext<T>(value: T): ReactContext<T>;
  memo<T>(component: T, isSame: (old: any, now: any) => boolean): T;
  useContext<T>(context: ReactContext<T>): T;
  useEffect(effect: () => unknown, dependencies?: unknown[]): void;
  useLayoutEffect(effect: () => unknown, dependencies?: unknown[]): void;
  useMemo<T>(make: () => T, dependencies: unknown[]): T;
  useRef<T = any>(value: T): { current: T };
  useState<T>(value: T | (() => T)): [T, (value: T) => void];
  useSyncExternalStore<T>(subscribe: (listener: () => void) => () => void, read: () => T): T;
};

/** Types that most modules use. */
type Context = import("./canvas.js").Context;
type Size = import("./canvas.js").Size;
type Square = import("./canvas.js").Square;
type Numbers = import("./arrays.js").Numbers;
type Camera = import("../../trainer/js/space/camera.js").Camera;
type Stages = import("../../trainer/js/space/stages.js").Stages;
type Setup = import("../../trainer/js/playback/messages.js").Setup;
type Points = import("../../trainer/js/paint/markers.js").Points;
type Viewport = import("../../trainer/js/paint/axes.js").Viewport;
type ForwardPass = import("../../trainer/js/paint/forward.js").ForwardPass;
