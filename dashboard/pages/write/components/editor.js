/** /write's editor: the open draft as cards or as its source, with Undo. */

import { DRAFT, Drafts } from "../../../course/js/drafts.js";
import { browserStorage, tabStorage } from "../../../ui/js/browser-storage.js";
import { button, domId, h, useLatest, useStorage } from "../../../ui/js/hooks.js";
import { randomId } from "../../../ui/js/storage.js";
import { CardForm } from "../card-form.js";
import { DraftMenu } from "../draft-menu.js";
import { EditQueue } from "../edit-queue.js";
import { Source } from "../source.js";

const OPEN_DRAFT = "foldlab-open-draft";
const UNSENT = "foldlab-unsent-edits"; // so that a reload with no server loses nothing
const REST = 350; // milliseconds without a key, after which the server is asked
const CHANGED_SINCE =
  "The questions have changed since you set this. Students who have the old link still see the " +
  "old ones, and Mark still knows those. Set it again to give them the new ones.";
const UNSAVED =
  "This browser cannot save your draft. It is kept only while this page stays open, so press " +
  "Save before you reload it or close it.";

/** @type {(label: string, icon: string, onClick: () => void, disabled: boolean) => unknown} */
const tool = (label, icon, onClick, disabled) =>
  button([h("i", { key: 0, className: `bi bi-${icon}`, "aria-hidden": true }), label], onClick, {
    disabled,
  });

/** Or a reload would begin yet another draft. */
function forgetStart() {
  const address = new URL(location.href);
  address.searchParams.delete("start");
  history.replaceState(history.state, "", address);
}

/** @param {Props<Record<string, any>>} props as in editor.py */
export function Editor(props) {
  const { id, blank, answer, opened, given_edit: given, setProps } = props;
  useStorage(browserStorage);
  const [, redraw] = React.useState({});
  const send = useLatest(setProps);
  const [drafts] = React.useState(() => new Drafts(browserStorage));
  const [queue] = React.useState(() => new EditQueue((asked) => send.current({ asked })));
  const [openId, setOpenId] = React.useState(() => {
    const own = drafts.all.find((draft) => draft.id === tabStorage.read(OPEN_DRAFT));
    return (own ?? drafts.all[0])?.id ?? tabStorage.read(OPEN_DRAFT) ?? randomId();
  });
  const [view, setView] = React.useState("Cards");
  const [shown, setShown] = React.useState(/** @type {any} */ ({ html: "" }));
  const [notice, setNotice] = React.useState(/** @type {any} */ (null));
  const memory = React.useRef({ timer: 0, next: /** @type {(() => void)[]} */ ([]) }).current;
  const { all } = drafts;
  const stored = all.find((draft) => draft.id === openId)?.text;

  function flush() {
    clearTimeout(memory.timer);
    queue.ask();
  }
  function askSoon() {
    clearTimeout(memory.timer);
    memory.timer = setTimeout(flush, REST);
  }
  /** @type {(made: import("../edit-queue.js").Edit, isUrgent: boolean) => void} */
  function edit(made, isUrgent) {
    queue.add(made);
    tabStorage.write(UNSENT, { openId, version: queue.version, waiting: queue.waiting });
    (isUrgent ? flush : askSoon)();
    redraw({});
  }
  /** Whatever leaves the cards waits until the text has all that was typed in them. @param {() => void} action */
  function afterEdits(action) {
    if (!queue.waiting.length) return action();
    memory.next.push(action);
    flush();
  }
  /** @param {"undos" | "redos"} from */
  function goBack(from) {
    queue.goBack(from);
    drafts.save(openId, queue.version.text);
  }

  React.useEffect(() => {
    tabStorage.write(OPEN_DRAFT, openId);
    const [text, unsent] = [stored ?? blank, tabStorage.read(UNSENT)];
    const isOurs = unsent?.openId === openId && unsent.version.text === text;
    Object.assign(queue, { undos: [], redos: [] });
    queue.start(isOurs ? unsent.version : { text, card: 0 }, isOurs ? unsent.waiting : []);
    setShown({ html: "" });
  }, [openId]);
  React.useEffect(() => {
    const isFromAnotherTab = stored !== undefined && stored !== queue.version.text;
    if (!isFromAnotherTab || queue.waiting.length) return;
    queue.start({ ...queue.version, text: stored });
    setShown({ html: "" });
  }, [stored]);
  React.useEffect(() => {
    if (!answer || !queue.receive(answer)) return;
    if (answer.text !== (stored ?? blank)) drafts.save(openId, answer.text);
    tabStorage.write(UNSENT, { openId, version: queue.version, waiting: queue.waiting });
    if (queue.waiting.length) return; // the boxes hold more than this answer knows of
    setShown(answer);
    for (const action of memory.next.splice(0)) action();
  }, [answer]);
  React.useEffect(() => {
    if (given) edit(given.edit, true);
  }, [given]);
  React.useEffect(() => {
    if (!opened) return;
    forgetStart();
    afterEdits(() => {
      const words = "That began another draft. The one before is under Your drafts.";
      const wasKept = drafts.all.some((draft) => draft.id === openId);
      setOpenId(drafts.add(opened.text));
      setNotice(wasKept ? { words, undo: () => setOpenId(openId) } : null);
    });
  }, [opened]);
  React.useEffect(() => {
    const { name, text } = shown;
    if (name && (props.is_setting || drafts.asSet(name))) drafts.keepAsSet(name, openId, text);
  }, [shown, props.is_setting]);
  React.useEffect(() => () => clearTimeout(memory.timer), []);

  /** @param {string} text */
  function openIfLink(text) {
    const isLink = RegExp(props.link_pattern).test(text);
    if (isLink) setProps({ pasted: { text: text.trim(), stamp: Date.now() } });
    return isLink;
  }
  /** @param {string} text */
  function typeSource(text) {
    if (openIfLink(text)) return;
    queue.replace(text);
    drafts.save(openId, text);
    askSoon();
  }
  function remove() {
    const bringBack = drafts.remove(openId);
    setOpenId(drafts.all[0]?.id ?? randomId());
    setNotice({ words: "That deleted the draft.", undo: () => setOpenId(bringBack()) });
  }
  function undoNotice() {
    afterEdits(notice.undo);
    setNotice(null);
  }
  /** @param {string} name */
  function show(name) {
    setView(name);
    if (name === "Source") return;
    setShown({ html: "" });
    queue.start(queue.version);
  }
  /** @param {any} event */
  function onPaste(event) {
    if (openIfLink(event.clipboardData.getData("text"))) event.preventDefault();
  }

  const open = (/** @type {string} */ other) => afterEdits(() => setOpenId(other));
  const take = () => dash_clientside.set_props(props.take_dialog, { is_open: true });
  const views = ["Cards", "Source"].map((name) =>
    button(name, () => afterEdits(() => show(name)), { key: name, "aria-pressed": name === view }),
  );
  const canUndo = queue.undos.length > 0 || queue.waiting.length > 0;
  const bar = h(
    "div",
    { className: "button-row editor-bar" },
    h("div", { className: "editor-views", role: "group", "aria-label": "Edit as" }, views),
    tool("Undo", "arrow-counterclockwise", () => afterEdits(() => goBack("undos")), !canUndo),
    tool("Redo", "arrow-clockwise", () => goBack("redos"), !queue.redos.length),
  );
  const alert = (/** @type {string} */ words) =>
    h("p", { className: "refusal", role: "alert" }, words);
  const hasChanged =
    shown.name && !drafts.asSet(shown.name) && drafts.versionsSetOf(openId).length > 0;
  const isCards = view === "Cards";
  return h(
    "div",
    {
      id: domId(id),
      className: "sheet-editor",
      onPaste,
      onBlur: () => queue.waiting.length && flush(),
    },
    h(DraftMenu, { all, openId, open, remove: () => afterEdits(remove) }),
    notice &&
      h(
        "div",
        { className: "alert alert-info undo", role: "alert" },
        notice.words,
        button("Go back to it", undoNotice),
      ),
    !browserStorage.isSaved(DRAFT) && alert(UNSAVED),
    hasChanged && h("p", { className: "hint", role: "status" }, CHANGED_SINCE),
    bar,
    isCards && shown.problem && alert(shown.problem),
    isCards
      ? h(CardForm, { shown, isMoving: queue.isMoving, edit, take })
      : h(Source, { text: stored ?? blank, shown, typed: typeSource, left: flush }),
  );
}
