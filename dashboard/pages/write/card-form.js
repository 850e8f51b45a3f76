/** The cards' HTML, from card_list.py, and the edits that it stands for. */

import { h } from "../../ui/js/hooks.js";
import { patchHtml } from "../../ui/js/patch.js";

/** @typedef {import("./edit-queue.js").Edit} Edit */

/** @type {(form: HTMLFormElement, box: HTMLInputElement) => Edit} */
function fillFrom(form, box) {
  /** @type {Record<string, unknown[]>} */
  const typed = {};
  new FormData(form).forEach((value, name) => {
    typed[name] = [...(typed[name] ?? []), value];
  });
  // Another picture has other controls, whose ticks are not those on show.
  return { do: "fill", form: typed, box: box.name, redraws: box.name === "scene" };
}

/** The preview's address holds its settings. */
function previewLink() {
  const frame = /** @type {HTMLIFrameElement | null} */ (document.querySelector(".preview"));
  return frame?.contentWindow?.location.search ?? "";
}

/** The button that was pressed is gone, so the focus goes to its like or to the first box. @type {(host: HTMLElement, pressed: string) => void} */
function takeUp(host, pressed) {
  const form = /** @type {HTMLElement} */ (host.querySelector("form"));
  const like = [...form.querySelectorAll("button")].find((each) => each.dataset.edit === pressed);
  const isNew = /"(add|select)"/.test(pressed);
  const box = isNew && form.querySelector("textarea");
  (like && !like.disabled ? like : box || form).focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
}

/** @param {{shown: {html: string}, isMoving: boolean, edit: (edit: Edit, isUrgent: boolean) => void, take: () => void}} props */
export function CardForm({ shown, isMoving, edit, take }) {
  const ref = React.useRef(/** @type {any} */ (null));
  const pressed = React.useRef("");
  React.useLayoutEffect(() => {
    patchHtml(ref.current, shown.html);
    if (pressed.current && ref.current.querySelector("form")) takeUp(ref.current, pressed.current);
    pressed.current = "";
  }, [shown]);

  /** @param {any} event */
  function onClick({ target }) {
    if (target.closest("[data-takes]")) take();
    const sent = target.closest("[data-edit]")?.dataset.edit;
    if (!sent) return;
    const asked = JSON.parse(sent);
    if (isMoving && /select|remove-row/.test(asked.do)) return; // its number may be out of date
    pressed.current = sent;
    edit(/add|capture/.test(asked.do) ? { ...asked, on_show: previewLink() } : asked, true);
  }
  /** @param {any} event */
  function onInput({ target }) {
    if (!isMoving)
      edit(fillFrom(target.form, target), target.matches("select, [type=checkbox], .spare *"));
  }
  /** @param {Event} event */
  const refuse = (event) => event.preventDefault();
  const handlers = { onClick, onInput, onSubmit: refuse, onBeforeInput: isMoving ? refuse : null };
  return h("div", { ref, className: "card-editor", "aria-busy": isMoving, ...handlers });
}
