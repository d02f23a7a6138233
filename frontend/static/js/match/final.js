/** How a match came out: its champion, its podium and its awards. */
/** @import { Award, MatchLine } from "../wire.js" */
/** @import { MatchView } from "./types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { MATCH } from "../constants.js";
import { duration, ordinal } from "../formats.js";
import { icon } from "../icons.js";
import { avatar, namesOf, playerName } from "../race/player.js";
import { MOST_STEPS } from "../race/podium.js";
import { mascot } from "../race/status.js";
import { count, isYou } from "../race/words.js";

/** @type {Record<Award["kind"], {symbol: string, title: string, detail: (award: Award) => string}>} */
const AWARDS = {
  fastest: {
    symbol: "⚡",
    title: "Fastest solve",
    detail: ({ figure, round }) => `${duration(figure)} in round\u00a0${round}`,
  },
  fewest: {
    symbol: "🎯",
    title: "Fewest guesses",
    detail: ({ figure, round }) => `${figure} in round\u00a0${round}`,
  },
  comeback: {
    symbol: "🚀",
    title: "Best comeback",
    detail: ({ figure, round }) => `up ${count(figure, "place")} since round\u00a0${round}`,
  },
};

/** @param {MatchView} view */
export function champion(view) {
  const winners = view.match.standings.filter(({ place }) => place === 1);
  if (!winners.length) return "Nobody scored";
  if (winners.length > 1) return html`<span>${namesOf(winners)}</span> are the champions!`;
  return isYou(view, winners[0]) ? "You are the champion!" : html`${namesOf(winners)} is the champion!`;
}

/** @param {MatchView} view */
export function finalPodium(view) {
  const medallists = view.match.standings.filter(({ place }) => place && place <= 3).slice(0, MOST_STEPS);
  if (!medallists.length) return mascot("lost");
  /** @param {MatchLine} line */
  const step = (line) =>
    html`<li data-medal=${line.place} data-player=${line.id}>
      ${line.place === 1 ? icon("crown") : nothing} ${avatar(line)} ${playerName(view, line)}
      <div class="podium-step">
        <strong>${ordinal(line.place ?? 0)}</strong> <b>${count(line.points, "point")}</b>
        ${line.firsts ? html`<span>${count(line.firsts, "round")} won</span>` : nothing}
      </div>
    </li>`;
  return html`<ol class="podium final-podium" aria-label="Final podium">${medallists.map(step)}</ol>
    <p class="muted small winning-rule">${MATCH.tieBreak}</p>`;
}

/** @param {MatchView} view */
export function awards(view) {
  const { awards, standings } = view.match;
  /** @param {Award} award */
  const item = (award) => {
    const { symbol, title, detail } = AWARDS[award.kind];
    const winner = standings.find(({ id }) => id === award.player);
    return html`<li data-award=${award.kind}>
      <span class="award-symbol" aria-hidden="true">${symbol}</span>
      <small>${title}</small> ${winner ? playerName(view, winner) : nothing}
      <small class="muted">${detail(award)}</small>
    </li>`;
  };
  return awards.length ? html`<ul class="awards" aria-label="Awards">${awards.map(item)}</ul>` : nothing;
}
