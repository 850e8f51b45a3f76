/** Tells whoever has subscribed that something has changed. */
export class Signal {
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** How many times it has been emitted. */
  count = 0;

  /** Returns the function that unsubscribes. @param {() => void} listener */
  subscribe = (listener) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  emit() {
    this.count++;
    for (const listener of [...this.listeners]) listener();
  }
}
