/** Copying. */

import { make } from "./dom.js";

/**
 * @param {string} text
 * @param {HTMLElement} button shows that it worked
 */
export async function copyText(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // That needs HTTPS, which a teacher's laptop on the classroom network does not have.
    const holder = make("textarea", { class: "visually-hidden" }, text);
    button.after(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    button.focus();
    if (!copied) return void prompt("Copy this:", text);
  }
  const done = make("span", { class: "copied", role: "status" }, "Copied");
  button.after(done);
  done.style.left = `${button.offsetLeft}px`;
  done.style.top = `${button.offsetTop + button.offsetHeight}px`;
  setTimeout(() => done.remove(), 1600);
}
