/** The clientside callbacks of latest_callback.py, form.py and controls.py. */

const context = () => dash_clientside.callback_context;

/** @type {<T>(value: T) => T} */
export const relay = (value) => value;

/** @param {unknown} value */
export const isSet = (value) => Boolean(value);

/** @param {unknown} value */
export const isUnset = (value) => !value;

/** @param {unknown[]} values */
export const isAny = (values) => values.some(Boolean);

/** @type {(key: string, table: Record<string, unknown>) => unknown} */
export const lookUp = (key, table) => table[key];

export const blank = () => "";

/** A dcc.Download's data. @type {(clicks: number, filename: string, text: string) => object} */
export function saveFile(clicks, filename, text) {
  const base64 = /^data:(image\/png|text\/csv);base64,/.test(text);
  return { clicks, filename, base64, content: base64 ? text.split(",")[1] : text };
}

/** Give each input that has changed the next number. @param {any[]} values the last is the gate's own */
export function noteChanges(...values) {
  const changes = { ...values.at(-1) };
  const newest = Math.max(0, ...Object.values(changes));
  const inputs = context().triggered.map((each) => each.prop_id);
  for (const input of inputs.length ? inputs : ["."]) changes[input] = newest + 1;
  return changes;
}

/**
 * Add actions to those that the server has not yet carried out.
 * @type {(clicks: unknown, inbox: unknown, sent: unknown, queue: {number: number}[], state: {done: number}) => object}
 */
export function queueAction(_clicks, _inbox, _sent, queue, { done }) {
  const given = context().triggered.filter(({ value }) => value);
  if (!given.length) return dash_clientside.no_update;
  const actions = given.map(({ prop_id: name, value }) => {
    if (!name.endsWith(".n_clicks")) return value;
    const id = JSON.parse(name.slice(0, name.lastIndexOf(".")));
    return JSON.parse(id.action);
  });
  // Of those that come at once, what was typed goes before a button, and catching up goes last.
  const rank = (/** @type {any} */ { name, stamp }) => (name === "CatchUp" ? 2 : stamp ? 0 : 1);
  actions.sort((a, b) => rank(a) - rank(b));
  const last = Math.max(done, ...queue.map((action) => action.number));
  const numbered = actions.map((action, index) => ({ ...action, number: last + 1 + index }));
  return [...queue.filter((action) => action.number > done), ...numbered];
}

/** How often each command has been clicked, on all of its buttons together. */
export function countClicks() {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { id, value } of context().inputs_list[0]) {
    counts[id.command] = (counts[id.command] ?? 0) + (value ?? 0);
  }
  return counts;
}

/**
 * While the value is one of a slider's stops, the slider and its box follow each other at once.
 * Any other text in the box is for the server to read. Returns the slider's ends and its text.
 * @type {(value: number, typed: string | undefined, stops: [number, string][]) => unknown[]}
 */
export function syncSlider(value, typed, stops) {
  const [slider, box] = context().inputs_list;
  const text = stops.find(([position]) => position === value)?.[1];
  const position = stops.find(([, each]) => each === typed)?.[0];
  const moved = context().triggered.some(({ prop_id: name }) => !name.includes('"typed"'));
  if (moved && typeof typed === "string" && text && text !== typed) {
    dash_clientside.set_props(box.id, { value: text });
  } else if (!moved && position !== undefined && position !== value) {
    dash_clientside.set_props(slider.id, { value: position });
  }
  const ends = [Math.min(stops[0][0], value), Math.max(stops[stops.length - 1][0], value)];
  return [...ends, text ?? typed];
}
