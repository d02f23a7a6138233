/** What the room is about to play. */
/** @import { Game, Setup } from "../types.js" */
import { html } from "../../vendor/lit-html.js";
import { describeSetup } from "../race/words.js";

/**
 * @param {Setup} setup
 * @param {Game[]} catalogue
 */
export function setupSummary(setup, catalogue) {
  const { game, mode, facts } = describeSetup(setup, catalogue);
  const picture = new URL(`../../img/games/${game.name}.svg`, import.meta.url);
  return html`<div class="summary">
    <img src=${picture.href} alt="" width="64" height="64" />
    <div>
      <h2>${game.title} <span class="muted">${mode.title}</span></h2>
      <p class="muted small">${mode.summary}</p>
    </div>
    <p class="cluster">${facts.map((fact) => html`<span class="chip">${fact}</span>`)}</p>
  </div>`;
}
