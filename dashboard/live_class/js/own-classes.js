/** The classes that a teacher has opened in this browser. A page in another site's frame has none. */

import { browserStorage, tabStorage } from "../../ui/js/browser-storage.js";
import { Signal } from "../../ui/js/signal.js";
import { randomId } from "../../ui/js/storage.js";
import { onSecretLink, tidySecret } from "./secret-links.js";

const ALL = "foldlab-classes"; // the one that was last chosen comes first
const [CHOSEN, KEY] = ["foldlab-class", "foldlab-teacher-key"];
export const NEW_CLASS = "new";

/** @typedef {{id: string, secret: string, name: string}} OwnClass its id is this browser's own, and no secret */

const isFramed = window !== top;

export const ownClasses = {
  changed: new Signal(),

  /** @returns {OwnClass[]} */
  get all() {
    const stored = isFramed ? null : browserStorage.read(ALL);
    return Array.isArray(stored) ? stored.filter((each) => typeof each?.secret === "string") : [];
  },

  /** The projector's address names its class. Any other tab keeps to the one that it chose. */
  get chosen() {
    const named = new URLSearchParams(location.search).get("class");
    const id = named ?? tabStorage.read(CHOSEN);
    const found = this.all.find((each) => each.id === id);
    return found ?? (named || id === NEW_CLASS ? undefined : this.all[0]);
  },

  get teacherKey() {
    return tabStorage.read(KEY) ?? "";
  },

  /** @param {OwnClass[]} classes */
  keep(classes) {
    if (!isFramed) browserStorage.write(ALL, classes);
    this.changed.emit();
  },

  /** @param {string} id */
  choose(id) {
    tabStorage.write(CHOSEN, id);
    this.keep([...this.all].sort((a, b) => Number(b.id === id) - Number(a.id === id)));
  },

  /** @param {{secret: string, name?: string, replaces?: string}} added */
  add({ secret, name, replaces }) {
    const known = this.all.find((each) => [secret, replaces].includes(each.secret));
    const id = known?.id ?? randomId();
    const others = this.all.filter((each) => each.id !== id);
    tabStorage.write(CHOSEN, id);
    this.keep([{ id, secret, name: name ?? known?.name ?? "A class" }, ...others]);
  },

  /** @param {{secret: string, name: string}} named */
  rename({ secret, name }) {
    if (!this.all.some((each) => each.secret === secret && each.name !== name)) return;
    this.keep(this.all.map((each) => (each.secret === secret ? { ...each, name } : each)));
  },

  /** @param {string | undefined} secret */
  forget(secret) {
    tabStorage.remove(KEY);
    this.keep(this.all.filter((each) => each.secret !== secret));
  },
};

window.addEventListener("storage", ({ key }) => (key ?? ALL) === ALL && ownClasses.changed.emit());
onSecretLink("teacher", (secret) => ownClasses.add({ secret: tidySecret(secret) }));
onSecretLink("teacher-key", (key) => tabStorage.write(KEY, key));
