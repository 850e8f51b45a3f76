/** The clientside callback of panels.py. */

/**
 * The action in a clicked `data-pick`. One with `strokes` takes the pad's, and wipes it.
 * @type {(picked: ({name: string, stamp: number} | undefined)[], strokes: unknown, pad: object) => unknown}
 */
export function sendPicked([picked], strokes, pad) {
  if (!picked) return dash_clientside.no_update;
  const action = { ...JSON.parse(picked.name), stamp: picked.stamp };
  if (!("strokes" in action)) return action;
  dash_clientside.set_props(pad, { strokes: [] });
  return { ...action, strokes };
}
