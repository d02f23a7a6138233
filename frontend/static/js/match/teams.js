/** How the teams stand. A racer's own badge comes with their name: see race/player.js. */
/** @import { TeamInfo, View } from "../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { count } from "../race/words.js";

/**
 * A bar for each team, best first. `own` is the number of the viewer's.
 * @param {Pick<View, "teams">} view
 * @param {number | null} [own]
 */
export function teamTable({ teams }, own) {
  if (!teams.length) return nothing;
  const best = teams[0].points;
  /** @param {TeamInfo} team */
  const bar = ({ number, name, symbol, colour, size, points }) =>
    html`<li data-team=${number} .style=${`--team: ${colour}; --share: ${best ? points / best : 0}`}>
      <span class="team-badge" aria-hidden="true">${symbol}</span>
      <span class="team-name">${name} <small class="muted">${count(size, "racer")}${number === own ? ", with you" : ""}</small></span>
      <strong class="team-points">${points}<span class="visually-hidden"> points</span></strong>
    </li>`;
  return html`<ol class="team-table" aria-label="Teams">${teams.map(bar)}</ol>
    <p class="muted small team-rule">A team scores its racers’ average.</p>`;
}

/**
 * Such as "The Foxes win!", if any team has scored.
 * @param {Pick<View, "teams">} view
 */
export function teamVerdict({ teams }) {
  const winners = teams.filter(({ place }) => place === 1).map(({ name }) => name);
  if (!winners.length) return null;
  return `The ${new Intl.ListFormat("en-GB").format(winners)} ${winners.length > 1 ? "tie" : "win"}!`;
}
