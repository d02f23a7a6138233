/** The strip that always says what is on, how far along it is, and who is watching. */
/** @import { View } from "../wire.js" */
/** @import { Show } from "./show.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { duration } from "../formats.js";
import { icon } from "../icons.js";
import { gameAndMode } from "../race/catalogue.js";
import { timeSince, timeUntil } from "../race/clock.js";
import { nameOf } from "../race/player.js";
import { hasFinished, ranked } from "../race/view.js";
import { count, puzzleName, roundOf } from "../race/words.js";

const BADGES = { lobby: "Up next", countdown: "Live", racing: "Live", over: "Final" };

/** @param {Show} show */
export function raceHeader({ view: shown, whole: view = shown, watching }) {
  const { game, mode } = gameAndMode(view.setup);
  const calling = view.last_call && view.phase === "racing";
  const round = view.match ? roundOf(view.match) : view.round ? `Round ${view.round}` : "Group daily";
  const between = view.phase === "over" && view.match && !view.match.over;
  const badge = calling ? "Last call" : watching === null ? "Replay" : between ? "Break" : BADGES[view.phase];
  return html`<div class="race-header" data-theme="dark">
    <h1>${nameOf(view.room.name)}</h1>
    <p class="race-header-game">${view.match ? html`<strong>${round}</strong>` : round} · ${game.title} ${mode.title} · ${puzzleName(view.setup)}</p>
    <p class="race-header-clock">${clock(view, watching === null)}</p>
    <p class="race-header-facts">
      <span class="badge" data-badge=${badge}>${badge}</span>
      <span>${tally(view)}</span>
      ${watching ? html`<span class="watching">${icon("eye")} ${watching} watching</span>` : nothing}
    </p>
  </div>`;
}

/**
 * @param {View} view
 * @param {boolean} replayed
 */
function clock({ phase, setup, starts_at, ends_at, ended_at, match }, replayed) {
  // In a standing round each racer has a clock of their own.
  if (setup.standing && !replayed) return html`<small>All day</small>`;
  if (starts_at === null || phase === "countdown") {
    return phase === "lobby" && !setup.time_limit ? nothing : duration((setup.time_limit ?? 0) * 1000);
  }
  // Between a match's rounds, a stopped clock would be taken for the countdown to the next.
  if (ended_at !== null) return match && !replayed ? nothing : duration(ended_at - starts_at);
  return ends_at === null ? timeSince(starts_at) : html`${timeUntil(ends_at)} <small>left</small>`;
}

/** @param {View} view */
function tally(view) {
  const racers = ranked(view);
  if (view.phase !== "racing") return count(racers.length, "racer");
  return `${racers.filter(hasFinished).length} of ${racers.length} finished`;
}
