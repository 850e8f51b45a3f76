/** The clientside callbacks of page.py and take_dialog.py. */

/** @param {unknown[]} list */
export const isEmpty = (list) => !list.length;

/**
 * The editor's edit. The dialog closes, with nothing ticked.
 * @type {(clicks: number | undefined, lesson: string, questions: number[]) => unknown}
 */
export const takeQuestions = (clicks, lesson, questions) =>
  clicks && questions.length
    ? [{ edit: { do: "take", lesson, questions }, stamp: Date.now() }, false, []]
    : dash_clientside.no_update;

/** @type {(one: boolean, other: boolean) => boolean} */
export const isEither = (one, other) => one || other;
