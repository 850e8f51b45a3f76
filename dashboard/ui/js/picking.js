/** A click inside a `data-pick` sets its component's `picked`. */

/** @type {(setProps: (props: object) => void) => (event: any) => void} */
export const pickFor =
  (setProps) =>
  ({ target }) => {
    const name = target.closest("[data-pick]")?.dataset.pick;
    if (name) setProps({ picked: { name, stamp: Date.now() } });
  };
