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

/**
 * @param {GameCard<TarsierdleRow>} card
 * @param {BoardName} name
 */
export function rowsOn(card, name) {
  return card.rows.filter((row) => row.board === name);
}

/**
 * Marks in words, each after its letter if it has one.
 * @param {string} marks
 * @param {ArrayLike<string>} [letters]
 */
export function spoken(marks, letters = "") {
  return looksOf(marks)
    .map(({ label }, index) => `${letters[index]?.toUpperCase() ?? ""} ${label}`.trim())
    .join(", ");
}

/** @param {TarsierdleRow} row */
export function describe({ board, guess, marks }) {
  return `${BOARDS[board].title}${guess ? `, ${guess}` : ""}: ${spoken(marks, guess)}.`;
}

/**
 * The tarsier wears a small smile of its own until guesses need the space.
 * @param {GameCard<TarsierdleRow>} card
 */
export function hasRoomToSmile(card) {
  return card.status !== "lost" && rowsOn(card, "smile").length < 4;
}

/**
 * What to call the shape that a board shows, or "" if it shows none.
 * @param {string[]} shapes
 */
export function shapeName(shapes) {
  return shapes.length > 1 ? "dot" : (shapes[0] ?? "");
}
