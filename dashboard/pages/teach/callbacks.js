/** The clientside callback of page.py. */

/** Only the model card shows a student's answers. @type {(work: object, state: {texts: {picture?: string}}) => unknown} */
export const workOnCard = (work, { texts }) =>
  texts.picture === "card" ? work : dash_clientside.no_update;
