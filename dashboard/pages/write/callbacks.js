/** The clientside callbacks of write.py and add_dialogs.py. Dash does not report a text's cursor. */

const context = () => dash_clientside.callback_context;

/** @param {string} id */
const textArea = (id) => /** @type {HTMLTextAreaElement} */ (document.getElementById(id));

/** The value of whichever input changed. */
export const relayTrigger = () => context().triggered[0]?.value ?? dash_clientside.no_update;

/** @type {(clicks: unknown, id: string) => {line: number, on_show: string}} */
export function notePlace(_clicks, id) {
  const { value, selectionEnd } = textArea(id);
  const preview = /** @type {HTMLIFrameElement | null} */ (document.querySelector(".preview"));
  return {
    line: value.slice(0, selectionEnd).split("\n").length - 1,
    on_show: preview?.contentWindow?.location.href ?? "",
  };
}

/** @type {(clicks: number | undefined, line: number, id: string) => void} */
export function selectLine(clicks, line, id) {
  if (!clicks) return;
  const area = textArea(id);
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  area.setSelectionRange(start, start);
  area.focus(); // which scrolls to the cursor, but not to a selection
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}
