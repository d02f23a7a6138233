/** What the room is about to play. */
/** @import { GameInfo, View } from "../wire.js" */
import { html } from "../../vendor/lit-html.js";
import { describeSetup } from "../race/words.js";

/**
 * @param {View} view
 * @param {GameInfo[]} catalogue
 */
export function setupSummary({ setup, room }, catalogue) {
  const { game, mode, facts } = describeSetup(setup, catalogue);
  if (room.standing) facts.splice(1, 0, "Every day");
  return html`<div class="summary">
    <img src=${game.picture} alt="" width="64" height="64" />
    <div>
      <h2>${game.title} <span class="muted">${mode.title}</span></h2>
      <p class="muted small">${mode.summary}</p>
    </div>
    <p class="cluster">${facts.map((fact) => html`<span class="chip">${fact}</span>`)}</p>
  </div>`;
}
