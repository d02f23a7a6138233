/** @import { BoardModule } from "../types.js" */
import { html } from "../../vendor/lit-html.js";
import { mountBoard } from "./common/board.js";
import { linkStyles } from "./common/styles.js";
import { tile } from "./common/tiles.js";
import { describe } from "./tarsierdle/boards.js";
import { beginSheet } from "./tarsierdle/sheet.js";

await linkStyles("tiles", "board", "tarsier", "tarsierdle", "tarsierdle-small", "tarsierdle-controls");

export { describe };
export { glance } from "./tarsierdle/glance.js";
export { mini } from "./tarsierdle/mini.js";

const KEYS = /^([a-z123]|Enter|Backspace|Arrow(Left|Right|Up|Down))$/;

/** @type {BoardModule["mount"]} */
export function mount(element, page) {
  return mountBoard(element, page, { keys: KEYS, describe, begin: beginSheet });
}

/** @type {BoardModule["answer"]} */
export function answer(text) {
  const words = text.split(" ");
  return html`<span class="game-answer tarsierdle-answer" role="img" aria-label=${words.join(", ")}>
    ${words.map((word) => html`<span>${[...word].map((letter) => tile(letter))}</span>`)}
  </span>`;
}
