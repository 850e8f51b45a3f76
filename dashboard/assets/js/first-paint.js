// Runs before anything else, and is written so that even a very old browser can read it.
(() => {
  var root = document.documentElement;

  // A dark page must never flash white.
  var system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.setAttribute("data-bs-theme", system);
  var kept = new Map();
  try {
    root.setAttribute("data-bs-theme", localStorage.getItem("foldlab-theme") || system);
  } catch (_denied) {
    // A page embedded in another site may be denied storage, which dcc.Store would not survive.
    root.setAttribute("data-no-storage", "");
    Object.defineProperty(window, "localStorage", {
      value: {
        getItem: (/** @type {string} */ key) => (kept.has(key) ? kept.get(key) : null),
        setItem: kept.set.bind(kept),
        removeItem: kept.delete.bind(kept),
      },
    });
  }

  // These two came with Safari 15.4, Chrome 98 and Firefox 104.
  if (!("structuredClone" in window && "findLast" in [])) root.setAttribute("data-too-old", "");
  if (window !== top) root.setAttribute("data-framed", "");

  // dcc.Clipboard draws nothing without navigator.clipboard. That needs HTTPS, which a teacher's
  // laptop on the classroom network does not have. In a course site's iframe it may be refused.
  var clipboard = navigator.clipboard;
  /** @param {string} text */
  function copyBySelecting(text) {
    var focused = /** @type {HTMLElement} */ (document.activeElement);
    var holder = document.createElement("textarea");
    holder.className = "visually-hidden";
    holder.value = text;
    (focused.closest("[role=dialog]") || document.body).appendChild(holder);
    holder.select();
    var copied = document.execCommand("copy");
    holder.remove();
    focused.focus();
    if (!copied) prompt("Copy this:", text);
  }
  var write = clipboard ? clipboard.writeText.bind(clipboard) : Promise.reject.bind(Promise);
  if (!clipboard) Object.defineProperty(navigator, "clipboard", { value: {} });
  navigator.clipboard.writeText = (text) => write(text).catch(copyBySelecting.bind(null, text));
})();
