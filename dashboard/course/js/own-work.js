/** When a page's drawings or text are saved with a student's answers, and when they are opened. */

/** @typedef {{saved: string, shown: string}} Both each is JSON of the settings, or "" for none */

/** @type {(texts: Record<string, string>, keys: string[]) => string} */
export function ownText(texts, keys) {
  const own = keys.filter((key) => key in texts).map((key) => [key, texts[key]]);
  return own.length ? JSON.stringify(Object.fromEntries(own)) : "";
}

/**
 * Whichever has changed is followed by the other, if they were the same before. So another
 * person's link never replaces what a student has saved.
 * @type {(before: Both, now: Both) => "open" | "save" | null}
 */
export function nextMove(before, { saved, shown }) {
  if (saved === shown) return null;
  if (saved !== before.saved && shown === before.saved) return "open";
  return shown !== before.shown && (before.shown === saved || !saved) ? "save" : null;
}
