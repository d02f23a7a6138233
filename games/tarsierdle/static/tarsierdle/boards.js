/** @import { GameCard, Look } from "/static/js/games/types.js" */
/** @import { BoardName, TarsierdleRow } from "./types.js" */
import { BOARDS } from "./constants.js";

/** In the order of the answer's words. */
export const NAMES = /** @type {BoardName[]} */ (Object.keys(BOARDS));

/** @type {Record<string, Look>} */
export const MARKS = {
  C: { colour: "green", symbol: "tick", label: "correct" },
  P: { colour: "yellow", symbol: "ring", label: "elsewhere" },
  ".": { colour: "grey", symbol: "dash", label: "absent" },
};

/** @param {string} marks */
export function looksOf(marks) {
  return [...marks].map((mark) => MARKS[mark]);
}

/** @param {TarsierdleRow} row */
export function describe({ board, guess, marks }) {
  const parts = looksOf(marks).map(({ label }, index) =>
    guess ? `${guess[index].toUpperCase()} ${label}` : label,
  );
  return `${BOARDS[board].title}${guess ? `, ${guess}` : ""}: ${parts.join(", ")}.`;
}

/**
 * The tarsier wears a small smile of its own until guesses need the space.
 * @param {GameCard<TarsierdleRow>} card
 */
export function hasRoomToSmile(card) {
  return card.status !== "lost" && card.rows.filter((row) => row.board === "smile").length < 4;
}

/**
 * What to call the shape that a board shows, or "" if it shows none.
 * @param {string[]} shapes
 */
export function shapeName(shapes) {
  return shapes.length > 1 ? "dot" : (shapes[0] ?? "");
}
