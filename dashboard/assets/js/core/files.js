/** Files, to and from the student's own device. */

import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function save(name, content) {
  const mark = name.endsWith(".csv") ? "\ufeff" : ""; // Excel needs it to see UTF-8
  const href = URL.createObjectURL(new Blob([mark, content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

const MOST_BYTES = 5 * 2 ** 20; // as in dashboard/classwork/cells.py

/**
 * A file or a text, as the server takes it.
 * @param {Blob | string} given
 * @returns {Promise<string>}
 */
export function encoded(given) {
  const blob = new Blob([given]);
  return new Promise((resolve, reject) => {
    if (blob.size > MOST_BYTES) return reject("This is larger than the limit of 5 MB.");
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(`${reader.result}`.split(",")[1] ?? ""));
    reader.addEventListener("error", () => reject("This file could not be read."));
    reader.readAsDataURL(blob);
  });
}

/**
 * Returns a function that lets the student pick a file.
 * @param {HTMLElement} host
 * @param {(file: File) => void} chosen
 */
export function chooser(host, chosen) {
  const input = make("input", { type: "file", hidden: "" });
  input.addEventListener("change", () => {
    if (input.files?.[0]) chosen(input.files[0]);
    input.value = "";
  });
  host.append(input);
  return () => input.click();
}
