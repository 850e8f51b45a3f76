/** One step of a lesson's text. */

import { domId, h } from "../../../ui/js/hooks.js";

/** It stays drawn once it has been, since a verdict may still be on its way. @param {Props<{hidden: boolean}>} props */
export function TourStep({ id, className, hidden, children }) {
  const wasShown = React.useRef(false);
  wasShown.current ||= !hidden;
  return h("div", { id: domId(id), className, hidden }, wasShown.current && children);
}
