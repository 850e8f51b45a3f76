/** A picture that Python drew for each frame. It is changed in place, so its parts can glide. */

import { h, useValue } from "../../../ui/js/hooks.js";
import { patchHtml } from "../../../ui/js/patch.js";
import { useInView, usePlayback } from "./player.js";

/** @param {Props} props */
export function FramePicture({ className }) {
  const playback = usePlayback();
  const ref = React.useRef(/** @type {any} */ (null));
  const html = useValue(playback, () => `${playback.readout("picture")}`);
  useInView(ref);
  React.useLayoutEffect(() => {
    if (html) patchHtml(ref.current, html);
  }, [html]);
  return h("div", { ref, className });
}
