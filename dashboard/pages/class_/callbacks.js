/** The clientside callbacks of /class. */

const context = () => dash_clientside.callback_context;

/**
 * Whose work to show, from a `data-pick` of "STUDENT" or "STUDENT QUESTION QUESTION…". The second
 * output opens the dialog.
 */
export function pickStudent() {
  const picked = context().triggered.find(({ value }) => value)?.value;
  if (!picked) return [dash_clientside.no_update, dash_clientside.no_update];
  const [student, ...questions] = picked.name.trim().split(" ").map(Number);
  return [{ student, questions }, true];
}

/** @param {boolean} isHidden */
export function hideNames(isHidden) {
  document.documentElement.toggleAttribute("data-names-hidden", Boolean(isHidden));
}
