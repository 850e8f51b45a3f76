/** The `changes` setting: epoch:name:value, in order of epoch. See dashboard/settings/changes.py. */

/** @typedef {{epoch: number, name: string, text: string}} Change */

/**
 * @param {string} text
 * @returns {Change[]}
 */
export const readChanges = (text) =>
  text
    .split(",")
    .filter(Boolean)
    .map((item) => item.split(":"))
    .map(([epoch, name, value]) => ({ epoch: Number(epoch), name, text: value }));

/** @param {Change[]} changes */
export const spellChanges = (changes) =>
  changes.map(({ epoch, name, text }) => `${epoch}:${name}:${text}`).join(",");

/** Whether it sets a weight or bias, and not a setting. @param {Change} change */
export const isEdit = ({ name }) => /^[wb]\d/.test(name);

/**
 * The live settings that have been changed by an epoch, with their values then.
 * @param {Change[]} changes
 * @param {number} epoch
 */
export const liveAt = (changes, epoch) =>
  Object.fromEntries(
    changes.filter((c) => c.epoch <= epoch && !isEdit(c)).map(({ name, text }) => [name, text]),
  );

/**
 * The changes up to an epoch, less any to this name at that very epoch.
 * @param {Change[]} changes
 * @param {number} epoch
 * @param {string} name
 */
export const upTo = (changes, epoch, name) =>
  changes.filter((c) => c.epoch < epoch || (c.epoch === epoch && c.name !== name));
