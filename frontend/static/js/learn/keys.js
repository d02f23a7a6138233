/** Making a move for the learner, by the same keys that they would press. */
/** @import { Move, Teacher } from "./types.js" */

const KEY_MS = 90;

/**
 * @param {HTMLElement} board
 * @param {string} key
 */
export function press(board, key) {
  board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
}

/**
 * @param {Move} move
 * @param {Teacher} teacher
 * @param {HTMLElement} board
 */
export async function perform(move, teacher, board) {
  if (!move.guess) return teacher.act?.(move, board);
  const { ready, typed } = teacher.keysFor(move);
  const pause = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : KEY_MS;
  for (const key of ready) press(board, key);
  for (const key of typed) {
    press(board, key);
    await new Promise((resume) => setTimeout(resume, pause));
  }
  press(board, "Enter");
}
