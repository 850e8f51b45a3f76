/** A page of this app in a frame. Changing html.Iframe's address would load the whole app again. */

import { domId, h } from "../../../ui/js/hooks.js";

/** @param {Props<{link?: {link: string, front: object}}>} props */
export function PreviewFrame({ id, link: shown }) {
  const ref = React.useRef(/** @type {any} */ (null));
  const front = React.useRef("");
  React.useEffect(() => {
    if (!shown) return;
    const inner = ref.current.contentWindow;
    const address = new URL(shown.link, location.href);
    const isSameSetup = front.current === JSON.stringify(shown.front);
    front.current = JSON.stringify(shown.front);
    if (!inner.document.querySelector(".page")) {
      address.searchParams.set("utm_load", `${Date.now()}`); // a new fragment alone loads nothing
      return inner.location.replace(address);
    }
    if (isSameSetup) address.search = inner.location.search; // the controls stay as they were
    if (address.href === inner.location.href) return;
    inner.history.replaceState(null, "", address);
    inner.dispatchEvent(new PopStateEvent("popstate"));
    inner.dash_clientside.set_props("visits", { data: Date.now() });
  }, [shown]);
  return h("iframe", { id: domId(id), ref, className: "preview", title: "Preview" });
}
