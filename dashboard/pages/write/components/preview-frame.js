/** A page of this app in a frame. Changing html.Iframe's address would load the whole app again. */

import { domId, h, useLatest } from "../../../ui/js/hooks.js";
import { themeName } from "../../../ui/js/theme.js";

/** Mark the part in hand, or else the nearest before it, and scroll to it. @type {(inner: Window, part: number) => void} */
function bringIntoView(inner, part) {
  let found = null;
  for (let at = part; at >= 0 && !found; at--) found = inner.document.querySelector(`.part-${at}`);
  const marked = inner.document.querySelector(".in-hand");
  if (found === marked) return;
  marked?.classList.remove("in-hand");
  found?.classList.add("in-hand");
  const { scrollX, scrollY } = window; // it would scroll this page too
  (found ?? inner.document.querySelector("h1"))?.scrollIntoView({ block: "center" });
  scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
}

/** @param {Props<{shown?: {link: string, setup: string, own_settings: string, part: number}}>} props */
export function PreviewFrame({ id, shown }) {
  const ref = React.useRef(/** @type {any} */ (null));
  const before = React.useRef({ setup: "", own_settings: "" });
  const part = useLatest(shown?.part ?? -1);
  const follow = () => ref.current && bringIntoView(ref.current.contentWindow, part.current);
  React.useEffect(() => {
    if (!shown) return;
    const inner = ref.current.contentWindow;
    const address = new URL(shown.link, location.href);
    const { setup, own_settings: own } = before.current;
    const keepsControls = shown.setup === setup && shown.own_settings === own;
    before.current = shown;
    if (!inner.document.querySelector(".page")) {
      address.searchParams.set("utm_load", `${Date.now()}`); // a new fragment alone loads nothing
      return inner.location.replace(address);
    }
    if (keepsControls) address.search = inner.location.search;
    follow();
    if (address.href === inner.location.href) return;
    inner.history.replaceState(null, "", address);
    inner.dispatchEvent(new PopStateEvent("popstate"));
    inner.dash_clientside.set_props("visits", { data: Date.now() });
  }, [shown]);
  React.useEffect(() => {
    const showTheme = () =>
      ref.current?.contentWindow.dash_clientside?.foldlab.showTheme(themeName());
    addEventListener("themechange", showTheme);
    return () => removeEventListener("themechange", showTheme);
  }, []);
  function onLoad() {
    const { body } = ref.current.contentDocument;
    new MutationObserver(follow).observe(body, { childList: true, subtree: true });
  }
  return h("iframe", { id: domId(id), ref, className: "preview", title: "Preview", onLoad });
}
