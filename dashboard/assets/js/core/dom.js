/** Finding and making elements. Text only ever goes in as text. */

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const all = (root, selector) => /** @type {any} */ ([...root.querySelectorAll(selector)]);

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
export function find(root, selector) {
  const found = root.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const closest = ({ target }, selector) =>
  target instanceof Element ? target.closest(selector) : null;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Writing the same text again would still cost a layout.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/**
 * Show a range input's value, in its thumb, its track and to a screen reader.
 * @param {HTMLInputElement} range
 * @param {number} value
 * @param {string} spoken
 */
export function showRange(range, value, spoken) {
  const [low, high] = [Number(range.min), Number(range.max)];
  range.value = `${value}`;
  range.style.setProperty("--filled", `${(100 * (value - low)) / (high - low || 1)}%`);
  setAttribute(range, "aria-valuetext", spoken);
}

/**
 * Change the icon and name of a button.
 * @param {HTMLElement} button
 * @param {string} label
 * @param {string} icon
 */
export function relabel(button, label, icon) {
  setText(find(button, "span"), label);
  setAttribute(find(button, "i"), "class", `bi bi-${icon}`);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Across and up. @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
