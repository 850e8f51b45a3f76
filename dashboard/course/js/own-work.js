/** When a page's drawings or text are saved with a student's answers, and when they are opened. */

/** @typedef {{saved: string, shown: string}} Both each is JSON of the settings, or "" for none */

/** @type {(texts: Record<string, string>, keys: string[]) => string} */
export function ownText(texts, keys) {
  const own = keys.filter((key) => key in texts).map((key) => [key, texts[key]]);
  return own.length ? JSON.stringify(Object.fromEntries(own)) : "";
}

/**
 * Whichever has changed is followed by the other, if they were the same before. So another
 * person's link never replaces what a student has saved, and is never saved as theirs.
 * `isWork` is false for mere choices, such as the names that a teacher's link gives.
 * @type {(before: Both, now: Both, isWork: (text: string) => boolean) => "open" | "save" | null}
 */
export function nextMove(before, { saved, shown }, isWork) {
  if (saved === shown) return null;
  if (saved !== before.saved && shown === before.saved) return "open";
  const wasOwn = before.shown === saved || !(saved || isWork(before.shown));
  return shown !== before.shown && wasOwn ? "save" : null;
}
