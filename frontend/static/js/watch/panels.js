/** What stands beside the wall or in its place: the line-up, one racer close up, the podium. */
/** @import { Card, View } from "../wire.js" */
/** @import { Show } from "./show.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { ordinal } from "../formats.js";
import { icon, iconButton } from "../icons.js";
import { gameAndMode } from "../race/catalogue.js";
import { largeBoard } from "../race/large-board.js";
import { merits } from "../race/merits.js";
import { avatar, playerName, remarkTag } from "../race/player.js";
import { endReason, podium, verdict } from "../race/podium.js";
import { mascot } from "../race/status.js";
import { ranked } from "../race/view.js";
import { progress, setupFacts } from "../race/words.js";

const SCORES_SHOWN = 5;
const LONG_LINE_UP = 20;

/** @param {Show} show */
export function lineUp({ view }) {
  const { game, mode } = gameAndMode(view.setup);
  const racers = ranked(view);
  return html`<section class="line-up panel" aria-label="Line-up" ?data-long=${racers.length > LONG_LINE_UP}>
    ${mascot("happy")}
    <h2>Up next: ${game.title}</h2>
    <p class="muted">${mode.summary}</p>
    <p class="cluster centered">${setupFacts(view.setup).map((fact) => html`<span class="chip">${fact}</span>`)}</p>
    <ul tabindex="0" aria-label="Racers">
      ${racers.map((card) => html`<li>${avatar(card)}${playerName(view, card)}</li>`)}
    </ul>
    <p class="muted">Waiting for ${racers.length ? "the host to start" : "racers"}…</p>
    ${runningScore(view)}
  </section>`;
}

/**
 * @param {Show} show
 * @param {Card} card
 */
export function closeUp({ view, game, follow }, card) {
  const place = card.place && view.standings.length > 1 ? `${ordinal(card.place)} · ` : "";
  return html`<section class="followed panel" aria-label="Following ${card.name}" tabindex="-1">
    <div class="followed-title">
      ${avatar(card)}
      <div>
        <h2>${playerName(view, card)}</h2>
        <p class="muted">${place}${progress(card, view.setup)} ${merits(card)} ${remarkTag(card)}</p>
      </div>
      ${view.standings.length > 1 ? iconButton("close", "Stop following", () => follow()) : nothing}
    </div>
    ${largeBoard({ game, view, card })}
  </section>`;
}

/** @param {Show} show */
export function finale({ view, game, watching }) {
  return html`<section class="finale panel" aria-label="Result" tabindex="0">
    <h2>${verdict(view)}</h2>
    ${endReason(view)} ${podium(view)}
    ${
      view.answer
        ? html`<p class="finale-answer"><span class="muted">The answer</span>${game.answer(view.answer, view.setup)}</p>`
        : nothing
    }
    ${runningScore(view)}
    ${
      watching === null || !view.replay
        ? nothing
        : html`<a class="button small to-replay" href="/replay/${view.replay}">${icon("replay")} Watch the replay</a>`
    }
  </section>`;
}

/** @param {Show} show */
export function lastPodium({ view, last }) {
  if (!last || view.phase !== "lobby") return nothing;
  return html`<section class="finale last-podium panel" aria-label="Last round" tabindex="0">
    <h2><small class="muted">Last round</small> ${verdict(last)}</h2>
    ${podium(last)}
  </section>`;
}

/** @param {View} view */
function runningScore(view) {
  const scorers = view.players.filter(({ score }) => score).sort((a, b) => b.score - a.score);
  if (view.round === 1 || !scorers.length) return nothing;
  return html`<div class="running-score">
    <h3>Running score</h3>
    <ol>
      ${scorers.slice(0, SCORES_SHOWN).map((card) => html`<li class="chip">${playerName(view, card)} ${card.score}</li>`)}
    </ol>
  </div>`;
}

/**
 * Why the boards show colours only, while they do.
 * @param {View} view
 */
export function maskNote({ revealed, phase, setup }) {
  if (revealed || phase === "lobby") return nothing;
  const until =
    setup.puzzle === "daily" || phase === "over"
      ? html`you finish <a href="/">this puzzle</a> yourself`
      : "the round is over";
  return html`<p class="mask-note muted">No spoilers: guesses stay hidden until ${until}.</p>`;
}
