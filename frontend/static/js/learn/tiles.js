/** The board's tiles, outside a board. */
/** @import { Cell } from "./types.js" */
import { html } from "../../vendor/lit-html.js";
import { tile } from "../games/common/tiles.js";

/**
 * @param {Cell[]} cells
 * @param {string} label
 */
export function tileRow(cells, label) {
  return html`<span class="tile-row" role="img" aria-label=${label}>
    ${cells.map(({ text = "", look }) => html`<span ?data-wide=${String(text).length > 2}>${tile(text, look)}</span>`)}
  </span>`;
}
