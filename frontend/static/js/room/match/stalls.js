/** Who has stopped guessing. A card does not say when it last moved, so the page keeps count. */
/** @import { PlayerId } from "../../types.js" */
/** @import { Card } from "../../wire.js" */
import { serverNow } from "../../race/clock.js";

export const STUCK_AFTER_MS = 45_000;

/** @type {Map<PlayerId, {board: string, at: number}>} */
const moves = new Map();

/**
 * How long this page has seen the card stand still. Ask at every redraw.
 * @param {Card} card
 */
export function stillFor({ id, started_at, guesses, hints }) {
  const [board, now] = [[started_at, guesses, hints].join(), serverNow()];
  let last = moves.get(id);
  if (last?.board !== board) moves.set(id, (last = { board, at: guesses || hints ? now : (started_at ?? now) }));
  return now - last.at;
}
