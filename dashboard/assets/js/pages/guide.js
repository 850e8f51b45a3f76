/** A lesson's experiments, questions and tour. */

import { wake } from "../core/clock.js";
import { all, find, setAttribute } from "../core/dom.js";

/**
 * @typedef {import("../core/page.js").Page} Page
 * @typedef {import("../core/settings.js").Texts} Texts
 */

/**
 * What an experiment shows is told once the page has got there, and fades when it moves on.
 * @param {Page} page
 * @param {{patch: Texts, play: boolean}[]} tries
 */
function experiments(page, tries) {
  const boxes = all(page.root, ".try").map((box) => ({ box, outcome: find(box, "p") }));
  const pressed = new Set();
  page.actions.try = (button) => {
    const { patch, play } = tries[Number(button.dataset.number)];
    pressed.add(patch);
    page.load(patch, play);
    wake();
  };
  page.onFrame(() => {
    tries.forEach(({ patch }, i) => {
      const holds = pressed.has(patch) && page.shows(patch);
      const { outcome } = boxes[i];
      if (holds && outcome.hidden) {
        outcome.hidden = false;
        // Only if the student is still beside its button.
        if (
          outcome.getBoundingClientRect().top < innerHeight + 20 &&
          boxes[i].box.matches(":focus-within")
        )
          outcome.scrollIntoView({ block: "nearest" });
      }
      setAttribute(boxes[i].box, "data-holds", holds);
    });
    return false;
  });
}

/** @param {Page} page */
function questions(page) {
  const { settings } = page;
  const quizzes = all(page.root, ".quiz");
  page.actions.answer = ({ dataset: { question, choice = "" } }) => {
    const given = settings.list("answers");
    const answers = quizzes.map((_, i) => (i === Number(question) ? choice : (given[i] ?? "0")));
    settings.set({ answers: answers.join(",") });
  };
  function show() {
    quizzes.forEach((quiz, i) => {
      all(quiz, ".answer").forEach((answer, k) => {
        const chosen = Number(settings.list("answers")[i]) === k + 1;
        setAttribute(find(answer, "button"), "aria-pressed", chosen);
        find(answer, "p").hidden = !chosen;
      });
    });
  }
  page.onChange((changed) => changed.includes("answers") && show());
  show();
}

/**
 * @param {Page} page
 * @param {{patch: Texts | null, marks: string[]}[]} steps
 */
function tour(page, steps) {
  const { settings } = page;
  /** @param {number} by */
  function move(by) {
    const step = settings.number("step") + by;
    if (!steps[step - 1]) return;
    const { patch } = steps[step - 1];
    if (patch) page.load(patch, false);
    settings.set({ step: `${step}` });
    find(page.root, ".tour").scrollIntoView({ block: "nearest" });
  }
  function show() {
    const step = settings.number("step");
    all(page.root, ".step").forEach((body, i) => {
      body.hidden = i + 1 !== step;
    });
    for (const part of all(page.root, "[data-unlock]"))
      part.inert = step < Number(part.dataset.unlock);
    page.read("step", `${step} of ${steps.length}`);
    page.root.dataset.marks = steps[step - 1].marks.join(" ");
    setAttribute(page.button("back"), "aria-disabled", step === 1);
    setAttribute(page.button("next"), "aria-disabled", step === steps.length);
  }
  Object.assign(page.actions, { back: () => move(-1), next: () => move(1) });
  page.onChange((changed) => changed.includes("step") && show());
  const { patch } = steps[settings.number("step") - 1];
  if (patch && /^\?step=\d+$/i.test(location.search)) page.load(patch, false);
  show();
}

/** @param {Page} page */
export default function mount(page) {
  const { tries, steps } = page.given.guide;
  experiments(page, tries);
  questions(page);
  if (steps.length) tour(page, steps);
}
