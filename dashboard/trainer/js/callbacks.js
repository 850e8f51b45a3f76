/** The clientside callbacks of trainer.py, inspector.py and pages/overfit.py. */

const context = () => dash_clientside.callback_context;

/**
 * The view settings. Those with a control take effect at once, and the rest once accepted.
 * @type {(choices: unknown, switches: unknown, state: {for_browser: Record<string, string>}) => object}
 */
export function viewOptions(_choices, _switches, { for_browser: accepted }) {
  const { hidden: _, ...found } = accepted; // that is for showCounts, and would repaint the pictures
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

/**
 * A step that selects a part is inspected as soon as it opens, before the player has heard of it.
 * @type {(position: number | undefined, isInspecting: boolean, steps: number[]) => boolean}
 */
export const needsInspection = (position, isInspecting, steps) =>
  isInspecting || steps.includes(Math.ceil(position ?? NaN));

/** Select what a button in the inspector names. */
export function selectPart() {
  const { triggered, triggered_id: id } = context();
  const clicked = triggered.length === 1 && triggered[0].value;
  return clicked ? { select: id.select } : dash_clientside.no_update;
}

/** The texts beside the sliders for layers and neurons. @type {(counts: number[], state: {for_browser: {hidden: string}}) => unknown} */
export function showCounts(_counts, { for_browser: accepted }) {
  const isMoving = context().triggered_id?.kind === "neurons";
  return context().inputs_list[0].map((/** @type {any} */ { id, value }) =>
    id.kind === "layers" || isMoving ? `${value}` : accepted.hidden,
  );
}
