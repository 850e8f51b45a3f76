/** The page that asks for a link's file. */

import { go } from "../core/address.js";
import { chooser, encoded } from "../core/files.js";
import { asker } from "../core/gate.js";
import { refuser } from "../core/notices.js";

/** @param {import("../core/page.js").Page} page */
export default function mount(page) {
  const refuse = refuser(page.slot("said"));
  const ask = asker("supply", page.signal, refuse);
  /** @param {string} content */
  const send = (content) => ask({ link: location.href, content }, ({ link }) => go(link, true));
  page.actions.choose = chooser(page.root, (file) => encoded(file).then(send, refuse));
}
