/** The clientside callbacks of student.py. */

/** An Interval's period, and whether it is stopped. @param {number | undefined} gap */
export const setTicking = (gap) => [gap || dash_clientside.no_update, !gap];
