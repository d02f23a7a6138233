/** What a game played alone adds up to: a streak, under a name that friends will see. */
/** @import { Page } from "./page.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { api } from "../api.js";
import { closeDialogs, openDialog, redrawDialogs } from "../dialog.js";
import { nameOf } from "../race/player.js";
import { oneAtATime, typed, WHO_SEES_A_NAME } from "./fields.js";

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

/**
 * One who has only played alone was never asked for a name, yet is about to share under one.
 * @param {Page} page
 */
export function nameOffer(page) {
  if (page.start.player?.named) return nothing;
  return html`<p class="cluster centered muted small">
    <span>Friends see you as <strong>${nameOf(page.me.name)}</strong>.</span>
    <button class="button small" @click=${() => askName(page)}>Choose a name</button>
  </p>`;
}

/** @param {Page} page */
function askName({ start, redraw }) {
  let [name, problem] = ["", ""];
  const save = oneAtATime(async () => {
    const { ok, body } = await api("PATCH", "me", { name });
    problem = ok ? "" : body.message;
    if (!ok) return redrawDialogs();
    start.player = { name: body.name, named: true };
    closeDialogs();
    redraw();
  });
  openDialog("Choose a name", () => {
    return html`<form class="stack" @submit=${save}>
      <label class="field">
        <span>Your name</span>
        <input required autofocus autocomplete="nickname" @input=${typed((text) => (name = text))} />
        <small class="muted">${WHO_SEES_A_NAME}</small>
      </label>
      <p class="error" role="alert">${problem}</p>
      <button class="button primary">Save</button>
    </form>`;
  });
}
