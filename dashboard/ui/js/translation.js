/**
 * Keeps the page working under a browser's own translation.
 *
 * Chrome and Edge translate by putting <font> elements in the place of text nodes. React goes on
 * with the nodes that it made, so their text would freeze, and removing one would throw. Here an
 * element gets its own nodes back just before they are changed. The browser then translates again.
 */

/** The children that each translated element had. @type {WeakMap<Node, Node[]>} */
const ownChildren = new WeakMap();
/** The element that each replaced text node was in. @type {WeakMap<Node, Node>} */
const formerParents = new WeakMap();

const { appendChild, insertBefore, removeChild } = Node.prototype;

/** @param {Node} node */
const isTranslation = (node) => node.nodeName === "FONT";

/** The children that an element had before these changes to it. @type {(parent: Node, changes: MutationRecord[]) => Node[]} */
function childrenBefore(parent, changes) {
  /** @type {Node[]} */
  let children = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      children.indexOf(/** @type {Node} */ (previousSibling)) + 1,
      0,
      ...removedNodes,
    );
  }
  return children;
}

/** @param {Node} parent */
function restore(parent) {
  const own = ownChildren.get(parent);
  if (!own) return;
  ownChildren.delete(parent);
  const added = [...parent.childNodes].filter((child) => !own.includes(child));
  if (!added.some(isTranslation)) return; // its text has been set whole since then
  for (const child of added) removeChild.call(parent, child);
  own.forEach((child, at) => {
    const there = parent.childNodes[at] ?? null;
    if (there !== child) insertBefore.call(parent, child, there);
  });
}

const replacedTexts = new MutationObserver((changes) => {
  for (const { target } of changes) restore(formerParents.get(target) ?? target);
});

let isGuarded = false;

/** Until a page is translated, it pays nothing for this. */
function guardChanges() {
  if (isGuarded) return;
  isGuarded = true;
  for (const [name, change] of Object.entries({ appendChild, insertBefore, removeChild })) {
    /** @type {any} */ (Node.prototype)[name] = function (/** @type {any[]} */ ...nodes) {
      if (!isTranslation(nodes[0]) && ownChildren.has(this)) restore(this);
      return Reflect.apply(change, this, nodes);
    };
  }
}

/** @param {MutationRecord[]} changes */
function noteTranslations(changes) {
  const translating = changes.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
  for (const parent of new Set(translating.map(({ target }) => target))) {
    if (isTranslation(parent)) continue;
    guardChanges();
    const own = changes.filter(({ target }) => target === parent);
    const first = own.findIndex((change) => translating.includes(change));
    const wasRemovedFirst = first > 0 && !own[first - 1].addedNodes.length;
    const children = childrenBefore(parent, own.slice(wasRemovedFirst ? first - 1 : first));
    if (!children.some(isTranslation)) ownChildren.set(parent, children);
    for (const child of children.filter(({ nodeType }) => nodeType === Node.TEXT_NODE)) {
      formerParents.set(child, parent);
      replacedTexts.observe(child, { characterData: true });
    }
  }
}

export function surviveTranslation() {
  new MutationObserver(noteTranslations).observe(document.body, { childList: true, subtree: true });
}
