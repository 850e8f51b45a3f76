/** The playground's tools for a class. */

import { goal } from "../classwork/goal.js";
import { leaving } from "../classwork/leaving.js";
import { opening } from "../classwork/opening.js";
import { ownData } from "../classwork/own-data.js";
import { share } from "../classwork/share.js";

/**
 * A dialog that is built when it is first wanted.
 * @param {() => () => void} build
 */
function lazily(build) {
  /** @type {(() => void) | null} */
  let open = null;
  return () => {
    open ??= build();
    open();
  };
}

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const { trainer, propose } = page;
  if (!trainer) return;
  if (page.given.classwork.goal.length) goal(trainer, page.given.classwork.goal);
  leaving(trainer);
  opening(page);
  page.actions.share = lazily(() => share(trainer));
  const chooseOwn = lazily(() => ownData(trainer));
  page.propose = (patch) => (patch.data === "own" ? chooseOwn() : propose(patch));
}
