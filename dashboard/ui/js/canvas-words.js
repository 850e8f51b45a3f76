/** Words that belong to a canvas, but stand in the page over it, where a browser can translate them. */

import { zoom } from "./theme.js";

/** @typedef {{text: string, font: string, colour: string, opacity: number, place: DOMMatrix}} Words */

/** @type {WeakMap<HTMLCanvasElement, Words[]>} */
const written = new WeakMap();

/** @param {HTMLCanvasElement} canvas */
export const wipeWords = (canvas) => written.delete(canvas);

/**
 * In place of `fillText`, for text that is centred on a point.
 * @type {(ctx: CanvasRenderingContext2D, text: string, x: number, y: number, widest: number) => void}
 */
export function writeWords(ctx, text, x, y, widest) {
  const squeeze = Math.min(1, widest / ctx.measureText(text).width);
  const place = ctx.getTransform().translate(x, y).scale(squeeze, 1);
  const words = {
    text,
    font: ctx.font,
    colour: `${ctx.fillStyle}`,
    opacity: ctx.globalAlpha,
    place,
  };
  written.set(ctx.canvas, [...(written.get(ctx.canvas) ?? []), words]);
}

/** @param {HTMLCanvasElement[]} canvases */
const wordsOf = (canvases) => canvases.flatMap((canvas) => written.get(canvas) ?? []);

/** @type {WeakMap<Element, Words[]>} */
const onShow = new WeakMap();

/** @type {(holder: Element, canvases: HTMLCanvasElement[], width: number) => void} */
export function showWords(holder, canvases, width) {
  const [all, before] = [wordsOf(canvases), onShow.get(holder) ?? []];
  onShow.set(holder, all);
  while (holder.children.length > all.length) holder.lastElementChild?.remove();
  all.forEach((words, at) => {
    if (words === before[at]) return;
    const span = /** @type {HTMLElement} */ (
      holder.children[at] ?? holder.appendChild(document.createElement("span"))
    );
    if (words.text !== before[at]?.text) span.textContent = words.text;
    const place = new DOMMatrix().scale((zoom() * width) / canvases[0].width).multiply(words.place);
    const { font, colour: color, opacity } = words;
    Object.assign(span.style, {
      font,
      color,
      opacity,
      transform: `${place} translate(-50%, -50%)`,
    });
  });
}

/** For a picture that is saved as a file. @type {(ctx: CanvasRenderingContext2D, canvases: HTMLCanvasElement[]) => void} */
export function paintWords(ctx, canvases) {
  for (const { text, font, colour, place } of wordsOf(canvases)) {
    Object.assign(ctx, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
    ctx.setTransform(place);
    ctx.fillText(text, 0, 0);
  }
}
