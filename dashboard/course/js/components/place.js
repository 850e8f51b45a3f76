/** Tells place.js which page is on show. */

import { place, updatePlace } from "../place.js";

/** @param {Props<import("../place.js").Page>} props */
export function Place({ name, player, settings }) {
  React.useLayoutEffect(() => {
    const page = { name, player, settings };
    updatePlace({ page, step: 0, control: null });
    return () => place.page === page && updatePlace({ page: null, step: 0, control: null });
  }, [name]);
  return null;
}
