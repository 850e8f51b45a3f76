/** A link's secret is taken out of the address before Dash starts, so that Back never finds it. */

/** @type {Record<string, (secret: string, wasInAddress?: boolean) => void>} */
const takers = {};

function takeFromAddress() {
  const [, name, secret] = /^#(\w[\w-]*)=([^&]*)$/.exec(location.hash) ?? [];
  if (!Object.hasOwn(takers, name ?? "")) return;
  history.replaceState(null, "", location.pathname + location.search);
  takers[name](new URLSearchParams(`=${secret}`).get("") ?? "", true);
}

/** For a link that ends #NAME=SECRET. @type {(name: string, take: (typeof takers)[string]) => void} */
export function onSecretLink(name, take) {
  takers[name] = take;
  takeFromAddress();
}

/** Without what a sentence may have added to its end. @param {string} secret */
export const tidySecret = (secret) =>
  /^[0-9a-f]*/.exec(secret.toLowerCase())?.[0].slice(0, 32) || "none";

/** A link that is pasted into one of these pages never reaches the browser's list of visits. */
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const [, page, name, secret] = /\/(join|class)#(student|teacher)=(\w+)/.exec(text) ?? [];
  if (!page || !document.querySelector(`.page-${page}`)) return;
  event.preventDefault();
  takers[name](secret);
});

window.addEventListener("popstate", takeFromAddress); // a link to the page on show loads nothing
