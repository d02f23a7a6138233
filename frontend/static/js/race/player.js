/** A player's face and name, the same wherever they appear. */
/** @import { Card, View } from "../wire.js" */
import { html, nothing } from "../../vendor/lit-html.js";
import { isYou, remark } from "./words.js";

const LETTERS = new Intl.Segmenter();
const FACES_SHOWN = 5;
const NAMES_LISTED = 3;

/**
 * A name as it was typed: in its own direction, and never translated.
 * @param {string} name
 */
export function nameOf(name) {
  return html`<bdi translate="no">${name}</bdi>`;
}

/**
 * Such as "Ada, Bao and 4 others".
 * @param {Card[]} cards
 */
export function namesOf(cards) {
  const listed = cards.length > NAMES_LISTED ? cards.slice(0, NAMES_LISTED - 1) : cards;
  const others = cards.length - listed.length;
  const parts = [...listed.map(({ name }) => nameOf(name)), ...(others ? [`${others} others`] : [])];
  return parts.map((part, index) => [index ? (index + 1 < parts.length ? ", " : " and ") : "", part]);
}

/** @param {Card} card */
export function avatar({ id, name, ghost }) {
  const hue = [...String(id)].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0) * 137) % 360,
    0,
  );
  const initial = ghost ? "👻" : LETTERS.segment(name).containing(0)?.segment.toUpperCase();
  return html`<span class="avatar" aria-hidden="true" translate="no" .style=${`--hue: ${hue}`}>${initial}</span>`;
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
  return html`<span class="player-name">${nameOf(card.name)}${isYou(view, card) ? " (you)" : ""}</span>`;
}

/** @param {Card} card */
export function remarkTag(card) {
  return remark(card) ? html`<span class="remark">${remark(card)}</span>` : nothing;
}
