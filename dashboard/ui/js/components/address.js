/** The address bar. dcc.Location would add to the history with every change. */

const GAP = 350; // milliseconds between writes: Safari allows only 100 in 30 seconds

/** Have Dash lay the address out, even one that it believes to be on show already. */
export function revisit() {
  dash_clientside.set_props("visits", { data: Date.now() });
}

/** Open one of our pages without a reload. @type {(link: string, how?: "pushState" | "replaceState") => void} */
export function goTo(link, how = "pushState") {
  history[how](null, "", link);
  window.dispatchEvent(new PopStateEvent("popstate"));
  revisit();
  window.scrollTo(0, 0);
}

/** @param {Props<{link?: string, kept_back?: string, mirrors: boolean, go?: {link: string}}>} props */
export function Address({ link, kept_back: keptBack, mirrors, go }) {
  const last = React.useRef({ href: location.href, at: -Infinity });

  React.useEffect(() => {
    if (!link || !mirrors) return;
    function write() {
      if (location.href !== last.current.href || !link) return; // the next page is on its way
      history.replaceState({ ...history.state, keptBack }, "", link);
      last.current = { href: location.href, at: performance.now() };
    }
    const timer = setTimeout(write, last.current.at + GAP - performance.now());
    return () => clearTimeout(timer);
  }, [link, keptBack]);

  React.useEffect(() => {
    if (!go || new URL(go.link, location.href).origin !== location.origin) return;
    if (link && mirrors) history.replaceState({ ...history.state, keptBack }, "", link);
    goTo(go.link);
  }, [go]);
  return null;
}
