/** The Present button, and its keys. No Dash component hears keys, or asks for the full screen. */

import { h, useLatest } from "../hooks.js";
import { restyled } from "../theme.js";

/** @type {Record<string, number>} */
const PAGE_KEYS = { PageDown: 1, PageUp: -1 };

/** @param {Props<{value: boolean}>} props */
export function Presenter({ value, setProps }) {
  const latest = useLatest({ value, setProps });
  const root = document.documentElement;

  function toggle() {
    const { value, setProps } = latest.current;
    setProps({ value: !value });
    // An iframe may forbid the full screen, and an iPhone has none. The rest still works.
    if (!value) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  React.useLayoutEffect(() => {
    root.toggleAttribute("data-present", value);
    restyled();
    return () => {
      root.removeAttribute("data-present");
      restyled();
    };
  }, [value]);

  React.useEffect(() => {
    /** @param {any} event */
    function pressed(event) {
      const { value, setProps } = latest.current;
      const { key, target } = event;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest("[role=dialog]")) return;
      const isTyping = target.matches("textarea, select, input:not([type=radio], [type=range])");
      if (value && key in PAGE_KEYS) {
        event.preventDefault();
        event.stopPropagation(); // a slider with the focus would move too
        setProps({ paged: { by: PAGE_KEYS[key], stamp: Date.now() } });
      } else if (!isTyping && (key.toLowerCase() === "p" || (value && key === "Escape"))) toggle();
    }
    const left = () => document.fullscreenElement || latest.current.setProps({ value: false });
    document.addEventListener("keydown", pressed, true);
    document.addEventListener("fullscreenchange", left);
    return () => {
      document.removeEventListener("keydown", pressed, true);
      document.removeEventListener("fullscreenchange", left);
    };
  }, []);

  const name = value ? "Stop presenting" : "Present";
  return h(
    "button",
    { className: "btn btn-secondary icon-only present", title: `${name} (P)`, onClick: toggle },
    h("i", { className: `bi bi-${value ? "fullscreen-exit" : "easel2"}`, "aria-hidden": true }),
    h("span", null, name),
  );
}
