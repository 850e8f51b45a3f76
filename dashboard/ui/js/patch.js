/**
 * Changing HTML in place. An element with a `data-key` keeps its identity when others move.
 * One with a `data-own` keeps that attribute as the user has set it, such as a fold's `open`.
 */

/** @param {any} node */
const keyOf = (node) => node?.dataset?.key;

/** @type {(element: HTMLInputElement, wanted: HTMLInputElement) => void} */
function patchElement(element, wanted) {
  const before = element.defaultValue;
  for (const name of element.getAttributeNames())
    if (!wanted.hasAttribute(name) && name !== wanted.dataset?.own) element.removeAttribute(name);
  for (const { name, value } of [...wanted.attributes])
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  patchChildren(element, wanted);
  if (element.defaultValue !== before && element !== document.activeElement)
    element.value = element.defaultValue;
}

/** Moving an element would take the focus from it. @type {(parent: Element, child: Element, place: number) => void} */
function moveTo(parent, child, place) {
  const { childNodes } = parent;
  if (child.contains(document.activeElement)) {
    while (childNodes[place] !== child) parent.append(childNodes[place]);
  } else if (childNodes[place] !== child) parent.insertBefore(child, childNodes[place]);
}

/** Make `parent` hold what `wanted` holds. @type {(parent: Element, wanted: ParentNode) => void} */
function patchChildren(parent, wanted) {
  const nodes = /** @type {any[]} */ ([...wanted.childNodes]);
  const keyed = new Map([...parent.children].map((child) => [keyOf(child), child]));
  for (const [place, node] of nodes.entries()) {
    const same = keyOf(node) && keyed.get(keyOf(node));
    if (same) moveTo(parent, same, place);
    const old = /** @type {any} */ (parent.childNodes[place] ?? null);
    const isAlike = old?.nodeName === node.nodeName && keyOf(old) === keyOf(node);
    if (!isAlike) parent.insertBefore(node, old);
    else if (old.nodeType !== Node.ELEMENT_NODE) old.nodeValue = node.nodeValue;
    else if (!old.isEqualNode(node)) patchElement(old, node);
  }
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/** @type {(parent: Element, html: string) => void} */
export function patchHtml(parent, html) {
  const wanted = Object.assign(document.createElement("template"), { innerHTML: html });
  patchChildren(parent, wanted.content);
}
