/** Choosing among a teacher's classes. */

import { button, h, useStorage } from "../../../ui/js/hooks.js";
import { CopyButton, icon } from "../bar.js";
import { NEW_CLASS, ownClasses } from "../own-classes.js";

/** @param {Props<{secret?: string, started?: any, named?: any}>} props */
export function OwnClasses({ secret: told, started, named, setProps }) {
  useStorage(ownClasses);
  const { id, secret = "" } = ownClasses.chosen ?? {};
  React.useEffect(() => {
    if (started) ownClasses.add(started);
  }, [started?.secret]);
  React.useEffect(() => {
    if (named) ownClasses.rename(named);
  }, [named]);
  React.useEffect(() => {
    if (id) ownClasses.choose(id); // so that another tab's choice does not move this one
    if (secret !== told) setProps({ secret, teacher_key: ownClasses.teacherKey });
  }, [secret]);
  return null;
}

/** @param {Props<{can_start?: boolean}>} props */
export function ClassMenu({ can_start: canStart }) {
  useStorage(ownClasses);
  const classes = ownClasses.all.sort((a, b) => a.name.localeCompare(b.name));
  if (!classes.length) return null;
  const options = classes.map(({ id, name }) => h("option", { key: id, value: id }, name));
  return h(
    "select",
    {
      className: "form-select class-menu",
      "aria-label": "Class",
      value: ownClasses.chosen?.id ?? NEW_CLASS,
      onChange: (/** @type {any} */ { target }) => ownClasses.choose(target.value),
    },
    options,
    canStart && h("option", { value: NEW_CLASS }, "Start another class…"),
  );
}

/** @param {Props<{href: string}>} props */
export function ProjectorLink({ href }) {
  const id = ownClasses.chosen?.id;
  const show = () => window.open(`${href}?class=${id}`, `projector-${id}`, "width=1280,height=720");
  return button(h(React.Fragment, null, icon("easel2"), "Projector"), show);
}

/** @param {Props<{href: string}>} props */
export function CopyClassLink({ href }) {
  useStorage(ownClasses);
  const text = `${location.origin}${href}#teacher=${ownClasses.chosen?.secret}`;
  return h(CopyButton, { label: "Copy the secret link", text });
}

/** @param {Props<{warning?: string}>} props */
export function ForgetClass({ warning, children }) {
  const forget = () =>
    (!warning || confirm(warning)) && ownClasses.forget(ownClasses.chosen?.secret);
  return button(children, forget);
}
