/** The things worth telling a room about. */
/** @import { Card, Moment, View } from "../wire.js" */
import { cardOf } from "./scene.js";
import { guesses, isYou } from "./words.js";

/** With more racers than this, only the first three make news. */
const CROWD = 12;

/**
 * What a racer did, to follow their name.
 * @param {Card} card
 * @param {Moment["kind"]} kind
 */
export function tellMoment(card, kind) {
  if (kind === "board") return "solved a first board";
  return `${kind === "drawn" ? "drew a tarsier" : "solved it"} in ${guesses(card)}!`;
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
    if (crowded && (card.place ?? Infinity) > 3) return [];
    const told = card.moments.slice(old.moments.length).map(({ kind }) => tellMoment(card, kind));
    if (!old.ending && card.ending === "resigned") told.push("gave up");
    if (!old.ending && card.ending === "exhausted") told.push("ran out of guesses");
    return told.map((deed) => `${card.name} ${deed}`);
  });
}

/**
 * @param {View} before
 * @param {View} after
 */
export function lastCallCame(before, after) {
  return after.last_call && !before.last_call && after.phase === "racing";
}
