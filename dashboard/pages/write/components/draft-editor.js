/** /write's text, which is saved as it is typed, and the menu of the teacher's other drafts. */

import { browserStorage, tabStorage } from "../../../ui/js/browser-storage.js";
import { button, domId, h, useStorage } from "../../../ui/js/hooks.js";
import { randomId } from "../../../ui/js/storage.js";
import { DRAFT, Drafts } from "../drafts.js";

const OPEN_DRAFT = "foldlab-open-draft";
const REST = 400; // milliseconds without a key, after which Dash is told of the text
const UNSAVED =
  "This browser cannot save your draft. It is kept only while this page stays open, so press " +
  "Save before you reload it or close it.";

/** @param {{text: string, time: number}} draft */
function labelOf({ text, time }) {
  const title = /^title:[ "]*(.*?)[ "]*$/m.exec(text.slice(0, 500))?.[1] || "No title";
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return `${title} (${when})`;
}

/** @param {Props<{value: string, opened?: {text: string}, edited?: {text: string}, link_pattern: string}>} props */
export function DraftEditor({ id, value, opened, edited, link_pattern: linkPattern, setProps }) {
  useStorage(browserStorage);
  const [drafts] = React.useState(() => new Drafts(browserStorage));
  const [blank] = React.useState(value);
  const [openId, setOpenId] = React.useState(() => {
    const own = drafts.all.find((draft) => draft.id === tabStorage.read(OPEN_DRAFT));
    return (own ?? drafts.all[0])?.id ?? randomId();
  });
  const [notice, setNotice] = React.useState(/** @type {any} */ (null));
  const all = drafts.all;
  const isStored = all.some((draft) => draft.id === openId);
  const text = all.find((draft) => draft.id === openId)?.text ?? blank;

  const send = () => setProps({ value: text });
  React.useEffect(() => {
    tabStorage.write(OPEN_DRAFT, openId);
    send();
  }, [openId]);
  React.useEffect(() => {
    const timer = setTimeout(send, text === edited?.text ? 0 : REST);
    return () => clearTimeout(timer);
  }, [text]);
  React.useEffect(() => {
    if (edited) drafts.save(openId, edited.text);
  }, [edited]);
  React.useEffect(() => {
    if (!opened) return;
    setOpenId(drafts.add(opened.text));
    const words = "That began another draft. The one before is under Your drafts.";
    setNotice(isStored ? { words, undo: () => setOpenId(openId) } : null);
  }, [opened]);

  /** @param {any} event */
  function onChange({ target }) {
    const isLink = RegExp(linkPattern).test(target.value);
    if (isLink) setProps({ pasted: { text: target.value.trim(), stamp: Date.now() } });
    else drafts.save(openId, target.value);
  }
  function remove() {
    drafts.remove(openId);
    setOpenId(drafts.all[0]?.id ?? randomId());
    setNotice({ words: "That deleted the draft.", undo: () => setOpenId(drafts.add(text)) });
  }
  function undo() {
    notice.undo();
    setNotice(null);
  }

  const menu = h(
    "select",
    {
      className: "form-select",
      value: openId,
      onChange: (/** @type {any} */ { target }) => setOpenId(target.value),
    },
    !isStored && h("option", { value: openId }, "A new one"),
    all.map((draft) => h("option", { key: draft.id, value: draft.id }, labelOf(draft))),
  );
  const named = h("label", null, h("span", { className: "hint" }, "Your drafts"), menu);
  const remover = isStored && button("Delete this draft", remove);
  const alert = { className: "alert alert-info undo", role: "alert" };
  return h(
    React.Fragment,
    null,
    h("div", { className: "button-row drafts" }, named, remover),
    notice && h("div", alert, notice.words, button("Undo", undo)),
    !browserStorage.isSaved(DRAFT) && h("p", { className: "refusal", role: "alert" }, UNSAVED),
    h("textarea", {
      id: domId(id),
      className: "form-control",
      "aria-label": "The worksheet's text",
      value: text,
      onChange,
      onBlur: send,
    }),
  );
}
