/** @import { BoardName, TarsierdleRow } from "./types.js" */
/** @import { View } from "/static/js/wire.js" */
/** @import { Move, Teacher } from "/static/js/learn/types.js" */
import { html } from "/static/vendor/lit-html.js";
import { NAMES, describe, looksOf } from "./boards.js";
import { BOARDS } from "./constants.js";
import { mini } from "./mini.js";
import { press } from "/static/js/learn/keys.js";
import { tileRow } from "/static/js/learn/tiles.js";

const nameOf = (/** @type {Move} */ move) => /** @type {BoardName} */ (move.board);
const keyOf = (/** @type {Move} */ move) => String(NAMES.indexOf(nameOf(move)) + 1);

/** @param {Pick<TarsierdleRow, "guess" | "marks">} row */
export function cells({ guess, marks }) {
  return looksOf(marks).map((look, column) => ({ text: guess?.[column], look }));
}

/** @type {Teacher["spell"]} */
export const spell = ({ guess }) => guess?.toUpperCase() ?? "Clear";

/** @type {Teacher["nudge"]} */
export function nudge(tried, wanted) {
  if (tried.board !== wanted.board) {
    return `This move is for the ${BOARDS[nameOf(wanted)].title.toLowerCase()}. Tap it first.`;
  }
  if (!tried.guess) return "No need to clear: this board is going well.";
  return `In a game, any real word goes. To follow along, type ${spell(wanted)}.`;
}

/** @type {Teacher["keysFor"]} */
export function keysFor(move) {
  const typed = [...move.guess];
  return { ready: [keyOf(move), ...typed.map(() => "Backspace")], typed };
}

/** @type {NonNullable<Teacher["act"]>} */
export function act(move, board) {
  press(board, keyOf(move));
  /** @type {HTMLElement} */ (board.querySelector("[aria-label='Clear board']")).click();
}

/** @param {TarsierdleRow[]} rows */
function shape(rows) {
  return html`<div class="tile-rows">${rows.map((row) => tileRow(cells(row), describe(row)))}</div>`;
}

/** @type {Teacher["pictures"]} */
export const pictures = {
  /** @param {View} view */
  rows: (view) => shape(view.players[0].rows),

  /** @param {View} view */
  eye: (view) => shape(view.players[0].rows.map(({ board, marks }) => ({ board, marks }))),

  /** @param {View} view */
  face: (view) => mini(view.players[0]),

  /** @param {string[][]} smiles */
  smiles: (smiles) => smiles.map((rows) => shape(rows.map((marks) => ({ board: "smile", marks })))),
};
