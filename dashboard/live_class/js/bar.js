/** What the student's and the teacher's bars share. */

import { button, h } from "../../ui/js/hooks.js";

/** An attribute on the root element, for the stylesheet. @type {(name: string, isOn: boolean) => void} */
export function useRootAttribute(name, isOn) {
  React.useLayoutEffect(() => {
    document.documentElement.toggleAttribute(name, isOn);
  }, [isOn]);
}

/** @type {(name: string, isOpen?: boolean) => void} */
export const openDialog = (name, isOpen = true) =>
  dash_clientside.set_props({ dialog: name, part: "modal" }, { is_open: isOpen });

/** @param {string} name */
export const icon = (name) => h("i", { className: `bi bi-${name}`, "aria-hidden": true });

/** For a secret, which no box should show. @param {{label: string, text: string}} props */
export function CopyButton({ label, text }) {
  const [isCopied, setCopied] = React.useState(false);
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(true));
  return button(isCopied ? "Copied" : label, copy, { onBlur: () => setCopied(false) });
}

/** @type {(label: unknown, href: string, className?: string) => unknown} */
export const pageLink = (label, href, className) =>
  h(dash_core_components.Link, { href, className }, label);

/** @type {(...children: unknown[]) => unknown} */
export const bar = (...children) =>
  h("aside", { className: "class-bar", "aria-label": "Your class" }, ...children);
