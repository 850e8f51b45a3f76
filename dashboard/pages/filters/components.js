/** Choosing a photo. Only a small grey copy of it leaves this function. */

import { button, h } from "../../ui/js/hooks.js";

/** @typedef {{longest: number, shortest: number, megabytes: number}} Limits */

/**
 * Throws an Error whose message is for the student.
 * @type {(file: File, limits: Limits) => Promise<{width: number, greys: number[]}>}
 */
async function smallAndGrey(file, { longest, shortest, megabytes }) {
  if (!file.size) throw new Error("This file is empty.");
  if (file.size > megabytes * 2 ** 20) throw new Error(`This file is over ${megabytes} MB.`);
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("Your browser cannot read this file as a picture. Try a JPEG or a PNG.");
  });
  const scale = longest / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) => Math.round(scale * side));
  if (Math.min(width, height) < shortest) throw new Error("This picture is too long and thin.");
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(ctx, { fillStyle: "white", imageSmoothingQuality: "high" });
  ctx.fillRect(0, 0, width, height);
  ctx.drawImage(image, 0, 0, width, height);
  image.close();
  const { data } = ctx.getImageData(0, 0, width, height);
  /** @param {number} at */
  const grey = (at) => Math.round(0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2]);
  return { width, greys: Array.from({ length: width * height }, (_, pixel) => grey(4 * pixel)) };
}

/** @param {Props<Limits>} props */
export function PhotoPicker({ setProps, ...limits }) {
  const chooser = React.useRef(/** @type {any} */ (null));
  const [problem, setProblem] = React.useState("");

  /** @param {any} event */
  async function onChange({ target }) {
    const [file] = target.files;
    if (!file) return;
    try {
      setProps({ photo: await smallAndGrey(file, limits) });
      setProblem("");
    } catch (error) {
      setProblem(/** @type {Error} */ (error).message);
    }
    target.value = ""; // so that the same file can be chosen again
  }

  return h(
    React.Fragment,
    null,
    h("input", { ref: chooser, type: "file", accept: "image/*", hidden: true, onChange }),
    button("Choose a photo", () => chooser.current.click()),
    problem && h("p", { className: "refusal", role: "alert" }, problem),
  );
}
