/** The clientside callback of page.py. */

import { setTheme, themeName } from "../../ui/js/theme.js";

const REPAINT = 200; // milliseconds, for the canvases to take the light theme

/** Paper is white, whatever the screen is. @param {number | undefined} clicks */
export function printPage(clicks) {
  if (!clicks) return;
  const theme = themeName();
  setTheme("light");
  addEventListener("afterprint", () => setTheme(theme), { once: true });
  setTimeout(print, REPAINT);
}
