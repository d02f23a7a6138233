/** How a round came out. */
/** @import { Card, View } from "../types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { icon } from "../icons.js";
import { avatar, playerName, remarkTag } from "./player.js";
import { ranked } from "./scene.js";
import { guesses, isYou, ordinal, progress } from "./words.js";

const END_REASONS = {
  finished: "",
  time: "Time ran out.",
  host: "The host ended the round.",
  closed: "The puzzle closed.",
};

/** @param {View} view */
export function verdict(view) {
  const [first] = ranked(view);
  if (first?.status !== "won") return "The puzzle wins this one";
  return isYou(view, first) ? "You win!" : `${first.name} wins!`;
}

/** @param {View} view */
export function endReason(view) {
  return END_REASONS[view.end_reason ?? "finished"];
}

/**
 * The first three on their steps. A round that nobody won has no podium.
 * @param {View} view
 */
export function podium(view) {
  const top = ranked(view).slice(0, 3);
  if (top[0]?.status !== "won") return nothing;
  /** @type {(card: Card, index: number) => unknown} */
  const step = (card, index) =>
    html`<li>
      ${index === 0 ? icon("crown") : nothing} ${avatar(card)} ${playerName(view, card)}
      <div class="podium-step">
        <strong>${ordinal(index + 1)}</strong>
        <span>${progress(card)}</span>
      </div>
    </li>`;
  return html`<ol class="podium" aria-label="Podium">${top.map(step)}</ol>`;
}

/** @param {Card} card */
function score(card) {
  return html`<td class="number">
    <strong>${card.score}</strong>
    ${card.points ? html`<small class="muted">+${card.points}</small>` : nothing}
  </td>`;
}

/**
 * Every racer's result, and the room's running score.
 * @param {View} view
 */
export function results(view) {
  /** @type {(card: Card, index: number) => unknown} */
  const row = (card, index) =>
    html`<tr class=${isYou(view, card) ? "you" : ""}>
      <td>${index + 1}</td>
      <th scope="row">${playerName(view, card)} ${remarkTag(card)}</th>
      <td>
        ${progress(card)}
        ${card.ending && card.guesses ? html`<small class="muted">${guesses(card)}</small>` : nothing}
      </td>
      ${view.room.solo ? nothing : score(card)}
    </tr>`;
  return html`<table class="table results" aria-label="Results">
    <thead>
      <tr>
        <th scope="col">#</th>
        <th scope="col">Racer</th>
        <th scope="col">Result</th>
        ${view.room.solo ? nothing : html`<th scope="col" class="number">Points</th>`}
      </tr>
    </thead>
    <tbody>${ranked(view).map(row)}</tbody>
  </table>`;
}
