/** The menu of a teacher's drafts, and its Delete. */

import { draftLabel } from "../../course/js/drafts.js";
import { button, h } from "../../ui/js/hooks.js";

/** @param {{all: {id: string, text: string, time: number}[], openId: string, open: (id: string) => void, remove: () => void}} props */
export function DraftMenu({ all, openId, open, remove }) {
  const isStored = all.some((draft) => draft.id === openId);
  const menu = h(
    "select",
    {
      className: "form-select",
      value: openId,
      onChange: (/** @type {any} */ { target }) => open(target.value),
    },
    !isStored && h("option", { value: openId }, "A new one"),
    all.map((draft) => h("option", { key: draft.id, value: draft.id }, draftLabel(draft))),
  );
  return h(
    "div",
    { className: "button-row drafts" },
    h("label", null, h("span", { className: "hint" }, "Your drafts"), menu),
    isStored && button("Delete this draft", remove),
  );
}
