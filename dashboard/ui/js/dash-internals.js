/** All that our scripts know of Dash's renderer beyond its documentation. */

/**
 * Dash has every component on the page check every change to its store. Most changes only move a
 * callback from one of Dash's lists to the next, or mark an output as loading. No page shows those
 * (a gate greys out what is late), so this keeps them from the components. A dcc.Loading would need
 * "loading" taken off the list. If a later Dash makes its store in another way, pages are only slower.
 */
const BOOKKEEPING = new Set(["callbacks", "changed", "history", "isLoading", "loading", "paths"]);

/** @typedef {{getState(): Record<string, unknown>, subscribe(listener: () => void): () => void}} Store */

/** Those who subscribe from now on hear of all changes but Dash's bookkeeping. @param {Store} store */
export function skipBookkeeping(store) {
  const { subscribe } = store;
  store.subscribe = (listener) => {
    let seen = store.getState();
    return subscribe(() => {
      const [before, now] = [seen, store.getState()];
      seen = now;
      if (Object.keys(now).some((key) => now[key] !== before[key] && !BOOKKEEPING.has(key))) {
        listener();
      }
    });
  };
}

/**
 * Dash keeps every value that an Input has had, for an undo button that no page shows. With a run's
 * weights among them, the tab would grow for as long as it was open.
 * @param {Store} store
 */
function forgetHistory(store) {
  const history = () => /** @type {{past?: unknown[]} | undefined} */ (store.getState().history);
  store.subscribe(() => history()?.past?.splice(0));
}

/** Dash adds its store to this list once its own observers have subscribed, and before React has. */
function awaitDashStore() {
  window.dash_stores ??= [];
  const stores = window.dash_stores;
  stores.push = (store) => {
    forgetHistory(store);
    skipBookkeeping(store);
    return Array.prototype.push.call(stores, store);
  };
}

/**
 * For a clientside callback. It resolves once the requests that the same change set off have gone,
 * which takes Dash three tasks. If a later Dash takes more, pages are only slower.
 */
export async function afterRequests() {
  for (let task = 0; task < 3; task++) await new Promise((resolve) => setTimeout(resolve));
}

/** The last request of each gate, as Dash gave it to its `request_pre` hook. @type {Map<string, any>} */
const lastRequests = new Map();

/** Others' are not kept, as they can hold a whole file. @param {string} gate */
export const keepLastRequest = (gate) => lastRequests.set(gate, null);

/**
 * Post a gate's last request again, with a new value for one State, in a way that outlives the page.
 * @type {(gate: string, property: string, value: unknown) => void}
 */
export function repeatRequest(gate, property, value) {
  const last = lastRequests.get(gate);
  if (!last) return;
  const state = last.state.map((/** @type {any} */ each) =>
    each.property === property ? { ...each, value } : each,
  );
  const config = JSON.parse(document.getElementById("_dash-config")?.textContent ?? "");
  fetch(`${config.requests_pathname_prefix}_dash-update-component`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...last, state }),
    keepalive: true,
  }).catch(() => {});
}

/** @typedef {(inputIds: any[], error?: {status?: number}) => void} RequestEnded */

/**
 * Dash reports a failed request to a hook, and nowhere else.
 * @type {(requestBegan: (inputIds: any[]) => void, requestEnded: RequestEnded) => void}
 */
export function startDash(requestBegan, requestEnded) {
  awaitDashStore();
  /** @type {(callback: {inputs: {id: any}[]}, result: {error?: {status?: number}}) => void} */
  const resolved = ({ inputs }, { error }) =>
    requestEnded(
      inputs.map(({ id }) => id),
      error,
    );
  /** @param {any} request */
  function sending(request) {
    const gate = request.inputs[0]?.id?.gate;
    if (lastRequests.has(gate)) lastRequests.set(gate, request);
    requestBegan(request.inputs.map((/** @type {any} */ { id }) => id));
  }
  new DashRenderer({ callback_resolved: resolved, request_pre: sending });
}
