/** Keeps the home page true: its countdowns, the turn of the day, and a return after a while. */
import { render } from "../vendor/lit-html.js";
import { hasLearned } from "./learned.js";
import { byId } from "./page.js";
import { setClock, timeUntil } from "./race/clock.js";
import { refreshPart } from "./refresh.js";

const RETRY_MS = 10_000;
// Every open page turns at the same midnight, so they spread their requests a little.
const SPREAD_MS = 2000;

let timer = 0;

function show() {
  const today = byId("today");
  const now = Number(today.dataset.now);
  setClock(now);
  for (const place of today.querySelectorAll("[data-until]")) {
    render(timeUntil(Number(place.getAttribute("data-until"))), /** @type {HTMLElement} */ (place));
  }
  for (const offer of today.querySelectorAll("a[data-mode]")) {
    const { game = "", mode = "" } = /** @type {HTMLElement} */ (offer).dataset;
    offer.toggleAttribute("hidden", hasLearned({ game, mode }));
  }
  refreshIn(Number(today.dataset.staleAt) - now + Math.random() * SPREAD_MS);
}

/** @param {number} delay */
function refreshIn(delay) {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

async function refresh() {
  if (await refreshPart("today")) show();
  else refreshIn(RETRY_MS);
}

show();
// A sleeping phone stops timers, and Back shows the page as it was before the game.
document.addEventListener("visibilitychange", () => document.hidden || refreshIn(0));
const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (navigation?.type === "back_forward") refreshIn(0);

// Browsers offer workers only over https and on localhost.
navigator.serviceWorker?.register("/service-worker.js").catch(console.warn);
