/** The clientside callbacks of a lesson's text, steps, challenges and descriptions. */

import { afterRequests } from "../../../ui/js/dash-internals.js";
import { propsOf } from "../../../ui/js/hooks.js";
import { clickerHandles, rewindClicker } from "../clicker.js";
import { allowedStep, place, updatePlace } from "../place.js";

const REST = 250; // milliseconds with no change, after which the controls are at rest

const context = () => dash_clientside.callback_context;

/**
 * For an output with ALL. Dash takes some milliseconds over each value, even an unchanged one.
 * @type {(outputs: {id: object, property: string}[], values: unknown[]) => unknown[]}
 */
const onlyChanges = (outputs, values) =>
  outputs.map(({ id, property }, at) =>
    propsOf(id)[property] === values[at] ? dash_clientside.no_update : values[at],
  );

/**
 * @typedef {{tried: number | null, tried_at: number}} FormState
 * @typedef {{marks: string[], core: number}} Plan each step's marks, and how many are in the core
 */

/** The position, from 1, that whatever was pressed asks for. @type {(step: number, plan: Plan) => number} */
function stepAskedFor(step, { core }) {
  const [{ value }] = context().triggered;
  const { part, kind } = context().triggered_id;
  if (kind) return clickerHandles(value.by) ? step : step + value.by;
  if (part === "steps") return Number(value);
  if (part === "step-list") return Number(value?.name ?? step);
  if (part === "back") return step - 1;
  return step === core ? step : step + 1;
}

/** The new step is read from its top, and Tab goes on from there. @param {any[]} values the last two are the position and the plan */
export function moveTour(...values) {
  const [position, plan] = values.slice(-2);
  const step = stepAt(position);
  const next = Math.min(allowedStep(stepAskedFor(step, plan)), plan.marks.length);
  if (next === step) return dash_clientside.no_update;
  scrollTo({ top: 0, behavior: "instant" });
  if (document.activeElement?.matches(".tour-bar button:focus-visible")) {
    /** @type {HTMLElement | null} */ (document.querySelector(".steps"))?.focus({
      preventScroll: true,
    });
  }
  return next - 1;
}

/** Steps count from 1, and positions from 0. @param {number} position */
const stepAt = (position) => Math.ceil(position) + 1;

/**
 * Which parts belong to the step on show, its number, and its marks as class names.
 * @type {(position: number, plan: Plan, menu: object) => Promise<unknown[]>}
 */
export async function showStep(position, { marks, core }, menu) {
  const step = stepAt(position);
  if (step !== place.step) rewindClicker();
  const control = context().inputs_list[0].id;
  updatePlace({ step, control });
  /** @type {{id: {steps: string}, property: string}[]} */
  const parts = context().outputs_list[0];
  const elsewhere = parts.map(({ id }) => !id.steps.split(" ").includes(`${step}`));
  const hidden = onlyChanges(parts, elsewhere);
  const last = step > core ? marks.length : core;
  const ends = [step === 1, step === last].map((end) => (end ? "at-end" : ""));
  await afterRequests(); // the step is then laid out while its picture is on the way
  const isStillThere = propsOf(control)?.value === position;
  if (isStillThere && propsOf(menu).value !== `${step}`) {
    dash_clientside.set_props(menu, { value: `${step}` });
  }
  return [hidden, `${step} of ${last}`, `${step / last}`, `marks ${marks[step - 1]}`, ...ends];
}

/** @type {(position: number, areUnderWay: boolean[], steps: number[] | null) => boolean} */
export const needsMeasures = (position, areUnderWay, steps) =>
  !steps || steps.includes(stepAt(position)) || areUnderWay.some(Boolean);

/** @param {{name: string, number: number}[]} waiting a form's actions */
export const lastCheck = (waiting) =>
  waiting.filter(({ name }) => name === "CheckChallenge").pop()?.number ??
  dash_clientside.no_update;

let restTimer = 0;

/** A screen reader cannot follow a drag. @type {(state: unknown, weights: unknown, store: object) => void} */
export function whenRested(_state, _weights, store) {
  if (!store) return; // this form's pictures are not a lesson's own
  clearTimeout(restTimer);
  const note = () => propsOf(store) && dash_clientside.set_props(store, { data: Date.now() });
  restTimer = setTimeout(note, REST);
}

/** Unless the student has moved on from its button. @param {number} experiment */
function bringOutcomeIntoView(experiment) {
  const box = document.activeElement?.closest(".try");
  if (!box?.querySelector(`.outcome[data-experiment="${experiment}"]`)) return;
  // Dash shows the outcome, and the verdict on a guess above it, only after this returns.
  box.querySelector(".outcome")?.classList.add("told");
  box.previousElementSibling?.classList.remove("open");
  box.scrollIntoView({ block: "nearest" });
}

/**
 * What an experiment shows is told once the page has got there, and fades when it moves on.
 * A guess stays open until then.
 * @type {(state: FormState, reached: number | "always" | null, before: string[]) => unknown[][]}
 */
export function showOutcomes({ tried, tried_at: action }, reached, before) {
  const outcomes = before.map((className, i) => {
    if (i === tried && (reached === action || reached === "always")) return "outcome told holds";
    return className.includes("told") ? "outcome told" : "outcome";
  });
  if (tried !== null && outcomes[tried]?.includes("holds") && !before[tried].includes("holds"))
    bringOutcomeIntoView(tried);
  const guesses = context().outputs_list[1].map((/** @type {any} */ { id }) =>
    outcomes[id.number].includes("told") ? "quiz guess" : "quiz guess open",
  );
  return [outcomes, guesses].map((values, at) => onlyChanges(context().outputs_list[at], values));
}

/** Have a stage player make an experiment's move again. @type {(state: FormState) => object | null} */
export const replayMove = ({ tried, tried_at: action }) => (tried === null ? null : { action });

/** @param {{name: string}} picked */
export const pickedName = ({ name }) => name;

export const emptyList = () => [];

/** @param {unknown[]} list */
export const isFilled = (list) => list.length > 0;
