/** A racer's stars, and the hints that they took. */
/** @import { Card } from "../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { MOST_STARS } from "../constants.js";
import { duration } from "../formats.js";
import { count } from "./words.js";

/** @param {Card} card */
export function stars(card) {
  if (!card.stars) return nothing;
  const label = `${card.stars} of ${MOST_STARS} stars`;
  return html`<span class="stars" role="img" aria-label=${label}>${"★".repeat(card.stars).padEnd(MOST_STARS, "☆")}</span>`;
}

/** @param {Card} card */
export function hintsTaken(card) {
  if (!card.hints) return nothing;
  return html`<span class="hints-taken">${count(card.hints, "hint")}<span>, +${duration(card.hint_time)}</span></span>`;
}

/** @param {Card} card */
export function merits(card) {
  return card.stars || card.hints ? html`<span class="merits">${stars(card)} ${hintsTaken(card)}</span>` : nothing;
}
