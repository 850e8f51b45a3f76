/** A Plotly figure on a page. plotly.js is fetched on first use, so that no first picture waits. */

import { make } from "./dom.js";
import { token } from "./theme.js";

/** @typedef {{data: any[], layout: any}} Figure */

// Without showSendToCloud, a button offers to upload the chart to Plotly.
const CONFIG = {
  displayModeBar: false,
  showSendToCloud: false,
  scrollZoom: false,
  showTips: false,
};

/** @type {Promise<unknown> | null} */
let loading = null;

function loadPlotly() {
  loading ??= new Promise((resolve) => {
    const attempt = () => {
      const script = make("script", { src: new URL("../../lib/plotly.js", import.meta.url).href });
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => setTimeout(attempt, 3000));
      document.head.append(script);
    };
    attempt();
  });
  return loading;
}

/**
 * A copy with this theme's colours in place of each var(--token).
 * @template T
 * @param {T} part
 * @returns {T}
 */
function themed(part) {
  if (typeof part === "string") {
    return /** @type {T} */ (part.replace(/var\(--([\w-]+)\)/g, (_, name) => token(name)));
  }
  if (Array.isArray(part)) return /** @type {T} */ (part.map(themed));
  if (!part || typeof part !== "object") return part;
  return /** @type {T} */ (
    Object.fromEntries(Object.entries(part).map(([k, v]) => [k, themed(v)]))
  );
}

export class Plot {
  /** @type {Figure | null} */
  figure = null;
  /** Last changes to the layout about to be drawn. @type {(layout: any) => void} */
  adjust = () => {};
  /** Called with the point that was clicked. @type {(point: any) => void} */
  onClick = () => {};
  listening = false;
  waiting = false;

  /**
   * @param {HTMLElement} host
   * @param {import("./page.js").Page} page
   */
  constructor(host, page) {
    this.host = host;
    this.signal = page.signal;
    page.onTheme(() => this.draw());
    const observer = new ResizeObserver(() => this.draw());
    observer.observe(host);
    page.signal.addEventListener("abort", () => {
      observer.disconnect();
      if ("Plotly" in window) Plotly.purge(host); // gives back its WebGL context
    });
  }

  /** @param {Figure} figure */
  show(figure) {
    this.figure = figure;
    this.draw();
  }

  /** Change the layout of what is drawn, if anything is. @param {object} changes */
  relayout(changes) {
    if (this.host.querySelector(".main-svg")) Plotly.relayout(this.host, changes);
  }

  async draw() {
    if (this.waiting || !this.figure) return;
    this.waiting = true;
    await loadPlotly();
    this.waiting = false;
    const { clientWidth: width, clientHeight: height } = this.host;
    if (this.signal.aborted || width < 20 || height < 20) return;
    const { data, layout } = themed(this.figure);
    Object.assign(layout, { width, height });
    this.adjust(layout);
    await Plotly.react(this.host, data, layout, CONFIG);
    const plotted = /** @type {any} */ (this.host);
    if (!this.listening)
      plotted.on?.("plotly_click", (/** @type {any} */ { points }) => this.onClick(points[0]));
    this.listening = true;
  }
}
