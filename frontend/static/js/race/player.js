/** A player's face and name, the same wherever they appear. */
/** @import { Card, View } from "../types.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { isYou, remark } from "./words.js";

const LETTERS = new Intl.Segmenter();
const FACES_SHOWN = 5;

/** @param {Card} card */
export function avatar({ id, name, ghost }) {
  const hue = [...String(id)].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0) * 137) % 360,
    0,
  );
  const initial = ghost ? "👻" : LETTERS.segment(name).containing(0)?.segment.toUpperCase();
  return html`<span class="avatar" aria-hidden="true" .style=${`--hue: ${hue}`}>${initial}</span>`;
}

/**
 * The latest few of these players, in a huddle.
 * @param {Card[]} cards
 */
export function faces(cards) {
  return html`<span class="faces">${cards.slice(-FACES_SHOWN).map(avatar)}</span>`;
}

/**
 * @param {View} view
 * @param {Card} card
 */
export function playerName(view, card) {
  return html`<span class="player-name"><bdi>${card.name}</bdi>${isYou(view, card) ? " (you)" : ""}</span>`;
}

/** @param {Card} card */
export function remarkTag(card) {
  return remark(card) ? html`<span class="remark">${remark(card)}</span>` : nothing;
}
