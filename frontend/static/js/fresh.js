/** Keeps part of a page true: its countdowns, the turn of the day, and a return after a while. */
import { render } from "../vendor/lit-html.js";
import { byId } from "./page.js";
import { setClock, timeUntil } from "./race/clock.js";
import { refreshPart } from "./refresh.js";

const RETRY_MS = 10_000;
// Every open page turns at the same midnight, so they spread their requests a little.
const SPREAD_MS = 2000;

/**
 * @param {string} id Of an element that has `data-now` and `data-stale-at`.
 * @param {(part: HTMLElement) => void} [finish] For each new copy of it.
 */
export function keepFresh(id, finish) {
  let timer = 0;

  function show() {
    const part = byId(id);
    const now = Number(part.dataset.now);
    setClock(now);
    for (const place of part.querySelectorAll("[data-until]")) {
      render(timeUntil(Number(place.getAttribute("data-until"))), /** @type {HTMLElement} */ (place));
    }
    finish?.(part);
    refreshIn(Number(part.dataset.staleAt) - now + Math.random() * SPREAD_MS);
  }

  /** @param {number} delay */
  function refreshIn(delay) {
    clearTimeout(timer);
    timer = setTimeout(refresh, delay);
  }

  async function refresh() {
    if (await refreshPart(id)) show();
    else refreshIn(RETRY_MS);
  }

  show();
  // A sleeping phone stops timers, and Back shows the page as it was before the game.
  document.addEventListener("visibilitychange", () => document.hidden || refreshIn(0));
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type === "back_forward") refreshIn(0);
}
