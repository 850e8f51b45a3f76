/** The parts of the inspector that must never show, or change, a part that is no longer selected. */

import { noteEdit } from "../../../ui/js/components/edits.js";
import { domId, h, useValue } from "../../../ui/js/hooks.js";
import { usePlayback } from "./player.js";

const SLIDER_STEP = 0.05;

/** @param {Props<{select?: string, tag: string}>} props */
export function ForSelection({ id, select, tag, className, children }) {
  const playback = usePlayback();
  // A point that is being dragged would flicker, so its numbers are only dimmed while they are late.
  const isCurrent = useValue(playback, () => select === playback.selection || !!playback.point);
  return h(tag, { id: domId(id), className }, isCurrent ? children : "…");
}

/**
 * @typedef {{target: string, text: string, stamp?: number}} Edit
 * @typedef {{select: string, text: string, reach: number, after: number | null}} Offer
 * @param {Props<{offer?: Offer, action?: Edit, disabled: boolean}>} props
 */
export function WeightEditor({ offer, action, disabled, setProps }) {
  const playback = usePlayback();
  const { run } = playback;
  const selection = useValue(playback, () => playback.selection);
  const [typing, setTyping] = React.useState(/** @type {Edit | null} */ (null));

  /** @param {Edit} edit */
  function send({ target, text }) {
    const stamp = Math.max(Date.now(), (action?.stamp ?? 0) + 1);
    const { epoch, update } = run;
    setProps({ action: { name: "SetWeight", target, text, epoch, start: update?.start, stamp } });
  }
  function finishTyping() {
    if (!typing) return;
    send(typing);
    setTyping(null);
    noteEdit();
  }
  React.useEffect(finishTyping, [selection]);

  // What was sent stays on show until the server's number is one that has heard of it.
  const isOfferCurrent = offer?.select === selection && offer.after === (action?.stamp ?? null);
  const sent = action?.target === selection ? action.text : "";
  const settled = isOfferCurrent ? offer.text : sent;
  const text = typing?.target === selection ? typing.text : settled;
  const value = Number(settled) || 0;
  const reach = offer?.reach ?? 1;

  const box = h("input", {
    className: "form-control typed",
    value: text,
    autoComplete: "off",
    onChange: (/** @type {any} */ { target }) =>
      setTyping({ target: selection, text: target.value }),
    onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && finishTyping(),
    onBlur: finishTyping,
  });
  const slider = h("input", {
    type: "range",
    className: "playhead",
    min: -reach,
    max: reach,
    step: SLIDER_STEP,
    value,
    disabled: !settled,
    style: { "--filled": `${50 + (50 * value) / reach}%` },
    "aria-label": "Weight",
    onChange: (/** @type {any} */ { target }) => send({ target: selection, text: target.value }),
  });
  const pause = () => run.playing && playback.act(() => run.pause());
  const attributes = { className: "editor", disabled, onFocus: pause, onPointerDown: pause };
  return h("fieldset", attributes, h("label", null, "Value", box), slider);
}
