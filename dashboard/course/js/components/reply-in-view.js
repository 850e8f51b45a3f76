/** A reply to an answer can appear below the screen. This brings it into view. */

/**
 * The attributes of a question's element. It scrolls when `reply` changes, if the student has used it.
 * @param {unknown} reply
 */
export function useReplyInView(reply) {
  const ref = React.useRef(/** @type {HTMLElement | null} */ (null));
  const wasUsed = React.useRef(false);
  React.useEffect(() => {
    if (!wasUsed.current) return;
    requestAnimationFrame(() => {
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      // The reply may have taken the place of the button that had the focus.
      if (!focused?.offsetParent) ref.current?.focus({ preventScroll: true });
      ref.current?.scrollIntoView({ block: "nearest" });
    });
  }, [reply]);
  const use = () => (wasUsed.current = true);
  return { ref, tabIndex: -1, "data-replies": "", onClick: use, onKeyUp: use };
}
