/** The things worth telling a room about. */
/** @import { Card, Moment, View } from "../types.js" */
import { cardOf } from "./scene.js";
import { guesses, isYou } from "./words.js";

/** With more racers than this, only the first three make news. */
const CROWD = 12;

/**
 * @param {Card} card
 * @param {Moment["kind"]} kind
 */
export function tellMoment(card, kind) {
  if (kind === "board") return `${card.name} solved a first board`;
  return `${card.name} ${kind === "drawn" ? "drew a tarsier" : "solved it"} in ${guesses(card)}!`;
}

/**
 * What the viewer's rivals did between two views of one round.
 * @param {View} before
 * @param {View} after
 */
export function news(before, after) {
  if (before.round !== after.round || before.phase !== "racing") return [];
  const crowded = after.standings.length > CROWD;
  return after.players.flatMap((card) => {
    const old = cardOf(before, card.id);
    if (!old || isYou(after, card)) return [];
    if (crowded && !after.standings.slice(0, 3).includes(card.id)) return [];
    const told = card.moments.slice(old.moments.length).map(({ kind }) => tellMoment(card, kind));
    if (!old.ending && card.ending === "resigned") told.push(`${card.name} gave up`);
    if (!old.ending && card.ending === "exhausted") told.push(`${card.name} ran out of guesses`);
    return told;
  });
}
