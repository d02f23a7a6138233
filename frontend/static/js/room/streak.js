/** The streak that a won daily adds to. */
/** @import { Page } from "./page.js" */
import { api } from "../api.js";

/** @type {Map<string, number>} The streak after each won daily, by its share key. */
const streaks = new Map();

/** @param {Page} page */
export function streak({ view, me, redraw }) {
  const key = view.you?.share;
  if (!key || me.status !== "won" || view.setup.puzzle !== "daily") return 0;
  if (!streaks.has(key)) {
    streaks.set(key, 0);
    api("GET", "me/stats").then(({ ok, body }) => {
      if (ok) streaks.set(key, body.streak.current);
      redraw();
    });
  }
  return streaks.get(key) ?? 0;
}
