/** The clientside callback of page.py. */

/**
 * One character past the limit is enough for the server to say that the text is too long.
 * @type {(clicks: number, text: string | undefined, most: number) => object}
 */
export const sendText = (_clicks, text, most) => ({
  name: "LearnText",
  text: [...(text ?? "").slice(0, 2 * most + 2)].slice(0, most + 1).join(""),
  stamp: Date.now(),
});
