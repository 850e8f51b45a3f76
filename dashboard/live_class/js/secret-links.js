/** A link's secret is taken out of the address before Dash starts, so that no history keeps it. */

/** @type {Record<string, (secret: string) => void>} */
const takers = {};

function takeFromAddress() {
  const [, name, secret] = /^#(\w[\w-]*)=([^&]*)$/.exec(location.hash) ?? [];
  if (!Object.hasOwn(takers, name ?? "")) return;
  history.replaceState(null, "", location.pathname + location.search);
  takers[name](new URLSearchParams(`=${secret}`).get("") ?? "");
}

/** For a link that ends #NAME=SECRET. @type {(name: string, take: (secret: string) => void) => void} */
export function onSecretLink(name, take) {
  takers[name] = take;
  takeFromAddress();
}

/** Without what a sentence may have added to its end. @param {string} secret */
export const tidySecret = (secret) =>
  /^[0-9a-f]*/.exec(secret.toLowerCase())?.[0].slice(0, 32) || "none";

window.addEventListener("popstate", takeFromAddress); // a link to the page on show loads nothing
