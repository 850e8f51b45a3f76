/** The clientside callbacks of trainer.py, inspector.py and pages/overfit.py. */

const context = () => dash_clientside.callback_context;

/**
 * The view settings. Those with a control take effect at once, and the rest once accepted.
 * @type {(choices: unknown, switches: unknown, state: {shown: Record<string, string>}) => object}
 */
export function viewOptions(_choices, _switches, { shown }) {
  const found = { ...shown };
  for (const { id, value } of context().inputs_list.slice(0, 2).flat()) {
    if (id.key in found) found[id.key] = `${typeof value === "boolean" ? Number(value) : value}`;
  }
  return found;
}

/**
 * The link that Python wrote, at the epoch on show.
 * @type {(linked: {start: number, epoch: number}, links: {start: number, usual_epoch: number, usual: string, before: string, after: string}) => unknown}
 */
export function linkAtEpoch(linked, links) {
  if (!links || linked?.start !== links.start) return dash_clientside.no_update;
  const { epoch } = linked;
  return epoch === links.usual_epoch ? links.usual : `${links.before}${epoch}${links.after}`;
}

/** @type {(curves: any, browser: {theme: string}, figures: Record<string, any>) => unknown} */
export function drawCurves(curves, { theme }, figures) {
  if (!curves) return dash_clientside.no_update;
  const { data, layout } = figures[theme];
  const yaxis = { ...layout.yaxis, ...(curves.top && { range: [0, curves.top] }) };
  return {
    data: data.flatMap((/** @type {any} */ trace) =>
      trace.name in curves.traces ? { ...trace, ...curves.traces[trace.name] } : [],
    ),
    layout: { ...layout, yaxis, xaxis: { ...layout.xaxis, range: [0, curves.span] } },
  };
}

/** Select what a button in the inspector names. */
export function selectPart() {
  const { triggered, triggered_id: id } = context();
  const clicked = triggered.length === 1 && triggered[0].value;
  return clicked ? { select: id.select } : dash_clientside.no_update;
}

/**
 * Show the server's number, unless the user has changed either control since it was asked for.
 * @type {(offer: {replaces: unknown[], text: string, value: number, reach: number}, typed: string | undefined, dragged: number) => unknown}
 */
export function fillEditor({ replaces, text, value, reach }, typed, dragged) {
  const { no_update: same } = dash_clientside;
  const isUntouched = replaces[0] === (typed ?? null) && replaces[1] === dragged;
  // The box tells Dash of its text only on Enter, so what is half typed must be read from it.
  const box = document.getElementById(dash_component_api.stringifyId(context().outputs_list[0].id));
  const isTyping = box instanceof HTMLInputElement && box.value !== (typed ?? "");
  if (!isUntouched || isTyping || (text === typed && value === dragged)) return same;
  return [text, value === dragged ? same : value, -reach, reach, performance.now()];
}

/**
 * The action for a weight that was typed or dragged. `fillEditor` also changes these two controls,
 * and then it sets `filled` with them.
 * @type {(typed: string, dragged: number, filled: unknown, value: {select: string}, position: {epoch: number, start: number}) => unknown}
 */
export function editWeight(_typed, _dragged, _filled, { select }, { epoch, start }) {
  const { triggered, triggered_id: id } = context();
  if (triggered.length > 1 || id.part === "filled") return dash_clientside.no_update;
  const text = `${triggered[0].value ?? ""}`;
  return { name: "edit", target: select, text, epoch, start, stamp: Date.now() };
}

/** Whether the step on show has a setting's control. @type {(marks: string | undefined, control: {key: string}) => boolean} */
export const isMarked = (marks, { key }) => (marks ?? "").split(" ").includes(key);
