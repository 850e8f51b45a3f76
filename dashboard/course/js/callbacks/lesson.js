/** The clientside callbacks of guide.py and tour.py. */

import { allowedStep, updatePlace } from "../place.js";

const context = () => dash_clientside.callback_context;

/** @typedef {{tried: number | null, tried_at: number}} FormState */

/** @type {(back: unknown, next: unknown, position: number, steps: string[]) => number} */
export const moveTour = (_back, _next, position, steps) =>
  turnPage({ by: context().triggered_id.part === "next" ? 1 : -1 }, position, steps);

/** The new step is read from its top. @type {(paged: {by: number}, position: number, steps: string[]) => number} */
export function turnPage({ by }, position, steps) {
  const head = document.querySelector(".lesson-head")?.getBoundingClientRect();
  if (head && head.bottom < 0) scrollBy(0, head.bottom);
  document.querySelector(".guide")?.scrollTo(0, 0);
  return Math.min(allowedStep(Math.ceil(position) + 1 + by), steps.length) - 1;
}

/**
 * Which parts belong to the step on show, its number, and its marks as class names.
 * @type {(position: number, marks: string[]) => unknown[]}
 */
export function showStep(position, marks) {
  const step = Math.ceil(position) + 1;
  updatePlace({ step, control: context().inputs_list[0].id });
  /** @type {{id: {steps: string}}[]} */
  const parts = context().outputs_list[0];
  const hidden = parts.map(({ id }) => !id.steps.split(" ").includes(`${step}`));
  const ends = [step === 1, step === marks.length].map((end) => (end ? "at-end" : ""));
  return [hidden, `${step} of ${marks.length}`, `marks ${marks[step - 1]}`, ...ends];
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
 * @type {(state: FormState, reached: number | "always" | null, before: string[]) => string[][]}
 */
export function showOutcomes({ tried, tried_at: action }, reached, before) {
  const outcomes = before.map((className, i) => {
    if (i === tried && (reached === action || reached === "always")) return "outcome told holds";
    return className.includes("told") ? "outcome told" : "outcome";
  });
  if (tried !== null && outcomes[tried]?.includes("holds") && !before[tried].includes("holds"))
    bringOutcomeIntoView(tried);
  const guesses = context().outputs_list[1].map((/** @type {any} */ { id }) =>
    outcomes[id.number].includes("told") ? "quiz" : "quiz open",
  );
  return [outcomes, guesses];
}

/** Have a stage player make an experiment's move again. @type {(state: FormState) => object | null} */
export const replayMove = ({ tried, tried_at: action }) => (tried === null ? null : { action });

/** @param {{name: string}} picked */
export const pickedName = ({ name }) => name;

export const emptyList = () => [];

/** @param {unknown[]} list */
export const isFilled = (list) => list.length > 0;
