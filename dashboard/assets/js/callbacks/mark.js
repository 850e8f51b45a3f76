/** The clientside callbacks of points_panel.py and mark.py. */

/** @typedef {Record<string, string>} Changes what the teacher has typed, by each grade's key */

/**
 * Changes to rows that are not on show are kept, until Clear my changes is pressed.
 * @type {(typed: string[], clicks: number, before: Changes | null) => unknown}
 */
export function notePoints(_typed, clicks, before) {
  const { inputs_list: inputs, triggered } = dash_clientside.callback_context;
  const [boxes, clear] = /** @type {any[]} */ (inputs);
  if (clicks && triggered.some(({ prop_id: name }) => name === `${clear.id}.n_clicks`)) {
    for (const { id, value } of boxes) if (value) dash_clientside.set_props(id, { value: "" });
    return {};
  }
  const changes = { ...before };
  for (const { id, value } of boxes) {
    if (value) changes[id["points-for"]] = value;
    else delete changes[id["points-for"]];
  }
  const isSame = JSON.stringify(changes) === JSON.stringify(before ?? {});
  return isSame ? dash_clientside.no_update : changes;
}

/** @param {Changes | null} changes */
export const hasNoChanges = (changes) => Object.keys(changes ?? {}).length === 0;

/** Up to 25, and fewer if their links are long. @type {(place: number, entries: {link: string}[]) => unknown} */
export function nextEntries(place, entries) {
  let length = 0;
  return entries.slice(place, place + 25).filter(({ link }, n) => {
    length += link.length;
    return n === 0 || length < 40_000;
  });
}
