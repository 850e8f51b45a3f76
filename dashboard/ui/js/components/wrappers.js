/** Small things that Dash's own components cannot be told to do. */

import { tabStorage } from "../browser-storage.js";
import { domId, h } from "../hooks.js";
import { patchHtml } from "../patch.js";
import { pickFor } from "../picking.js";

/** The server made it, and users' text in it is escaped. @param {Props<{html: string, inline?: boolean}>} props */
export const Html = ({ id, html, inline, className, setProps }) =>
  h(inline ? "span" : "div", {
    id: domId(id),
    className,
    onClick: pickFor(setProps),
    onKeyDown: (/** @type {any} */ { key, target }) => key === "Escape" && target.blur(),
    dangerouslySetInnerHTML: { __html: html },
  });

/** @param {Props<{html?: string}>} props */
export function LiveHtml({ id, html = "", className, setProps }) {
  const ref = React.useRef(/** @type {any} */ (null));
  React.useLayoutEffect(() => patchHtml(ref.current, html), [html]);
  return h("div", { ref, id: domId(id), className, onClick: pickFor(setProps) });
}

/** @param {Props<{hidden: boolean}>} props */
export const Inert = ({ id, hidden, className = "", children }) =>
  h(
    "div",
    { id: domId(id), className: `lockable ${className}`, inert: hidden ? "" : undefined },
    children,
  );

/** Whether any Conditional round a component is hidden. */
export const HiddenContext = React.createContext(false);

/** @param {Props<{hidden?: boolean, unmounts?: boolean}>} props */
export function Conditional({ id, className, hidden, unmounts, children }) {
  const isDrawn = React.useRef(false);
  isDrawn.current = !hidden || (isDrawn.current && !unmounts);
  const value = React.useContext(HiddenContext) || Boolean(hidden);
  const inside = h(HiddenContext.Provider, { value }, isDrawn.current && children);
  return h("div", { id: domId(id), className, hidden }, inside);
}

/**
 * `shown` is a prop, and not React's state. Setting it has Dash hand over the children as they are
 * now, with all that callbacks have done to them while they were not drawn.
 * @param {Props<{shown?: boolean}>} props
 */
export function WhenShown({ shown = false, className, children, setProps }) {
  const ref = React.useRef(/** @type {any} */ (null));
  React.useEffect(() => {
    if (shown) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) setProps({ shown: true });
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [shown]);
  return h("div", { ref, className }, shown && children);
}

/** dcc.Slider takes no aria attributes, and is loaded late. @param {Props<{label: string, text?: string}>} props */
export function SliderName({ label, text, children }) {
  const ref = React.useRef(/** @type {any} */ (null));
  React.useEffect(() => {
    function name() {
      const thumb = ref.current.querySelector("[role=slider]");
      thumb?.setAttribute("aria-label", label);
      if (text) thumb?.setAttribute("aria-valuetext", text);
      else thumb?.removeAttribute("aria-valuetext");
    }
    const observer = new MutationObserver(name);
    observer.observe(ref.current, { childList: true, subtree: true });
    name();
    return () => observer.disconnect();
  }, [label, text]);
  return h("div", { ref, className: "slider" }, children);
}

/** @param {Props<{pattern: string}>} props */
export function PasteListener({ pattern, setProps }) {
  React.useEffect(() => {
    function heard(/** @type {any} */ event) {
      const text = event.clipboardData.getData("text").trim();
      if (event.target.closest?.("[role=dialog]") || !RegExp(pattern, "i").test(text)) return;
      event.preventDefault();
      setProps({ pasted: { text, stamp: Date.now() } });
    }
    document.addEventListener("paste", heard);
    return () => document.removeEventListener("paste", heard);
  }, []);
  return null;
}

/** A dcc.Store throws, and undoes the change, when storage is full or denied. @param {Props<{data?: unknown}>} props */
export function TabStore({ id, data, setProps }) {
  const isRead = React.useRef(false);
  React.useLayoutEffect(() => {
    if (isRead.current || data !== undefined) tabStorage.write(id, data);
    else setProps({ data: tabStorage.read(id) });
    isRead.current = true;
  }, [data]);
  return null;
}
