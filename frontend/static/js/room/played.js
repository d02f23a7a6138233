/** Which of today's dailies the player has finished. A lobby's view cannot say: it has no puzzle yet. */
/** @import { RoomStart, SetupInfo, View } from "../wire.js" */
import { serverNow } from "../race/clock.js";

/**
 * @param {RoomStart} start
 * @param {SetupInfo} setup
 */
export function hasPlayed({ today }, { game, mode, puzzle }) {
  const finished = today.finished.some((daily) => daily.game === game && daily.mode === mode);
  return puzzle === "daily" && finished && serverNow() < today.ends_at;
}

/**
 * Adds a daily that was finished since the page loaded.
 * @param {RoomStart} start
 * @param {View} view
 */
export function notePlayed(start, { setup, you }) {
  const { today } = start;
  if (you?.share && setup.puzzle === "daily" && setup.day === today.day && !hasPlayed(start, setup))
    today.finished.push(setup);
}
