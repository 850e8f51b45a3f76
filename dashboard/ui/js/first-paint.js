// Runs before anything else, and is written so that even a very old browser can read it.
(() => {
  var root = document.documentElement;

  // A dark page must never flash white.
  var theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  var chosen = null;
  try {
    chosen = localStorage.getItem("foldlab-theme");
  } catch (_denied) {
    // A page embedded in another site may be denied storage.
  }
  root.setAttribute("data-bs-theme", chosen === "dark" || chosen === "light" ? chosen : theme);

  function isPreview() {
    var frame = window.frameElement;
    return frame ? frame.className === "preview" : false;
  }

  // These two came with Safari 15.4, Chrome 98 and Firefox 104.
  if (!("structuredClone" in window && "findLast" in [])) root.setAttribute("data-too-old", "");
  if (window !== top) root.setAttribute("data-framed", "");
  // Only a page of this same site can be seen as the frame, so no link can claim to be a preview.
  if (window !== top && isPreview()) root.setAttribute("data-preview", "");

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
