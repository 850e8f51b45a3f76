/** Which lesson or assignment this tab is on, and at what step. A class reads it, and paces it. */

import { Signal } from "../../ui/js/signal.js";

/** @typedef {{name?: string, player?: object, settings?: object}} Page the props of its Place */

export const place = {
  /** Null on a page that cannot be set for a class. @type {Page | null} */
  page: null,
  /** From 1, or 0 on a page with no steps. */
  step: 0,
  /** The id of the control that holds the step. @type {object | null} */
  control: null,
  /** The steps to which Back and Next may go. */
  allowed: { first: 1, last: Infinity },
  changed: new Signal(),
};

/** @param {Partial<typeof place>} changes */
export function updatePlace(changes) {
  Object.assign(place, changes);
  place.changed.emit();
}

/** @param {number} step */
export const allowedStep = (step) =>
  Math.min(Math.max(step, place.allowed.first), place.allowed.last);
