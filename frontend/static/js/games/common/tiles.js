/** @import { Look } from "../types.js" */
import { html, nothing, svg } from "../../../vendor/lit-html.js";
import { symbol, trace } from "./symbols.js";

/**
 * A round tile. Its symbol is a badge beside the text, or fills the tile when there is no text.
 * The row that holds it carries the words for screen readers.
 * @param {string | number | undefined} text
 * @param {Look} [look]
 * @param {boolean} [wrong]
 */
export function tile(text = "", look, wrong = false) {
  return html`<span class="game-tile" translate="no" data-colour=${look?.colour ?? nothing}
    ?data-blank=${text === ""} ?data-wrong=${wrong}
    title=${look?.label ?? nothing}>${text}${look ? symbol(look) : nothing}</span>`;
}

/** The distance between the centres of neighbouring small tiles. */
export const PITCH = 10;

/**
 * A grid of small tiles, as SVG. It takes a few paths per colour instead of elements per tile,
 * so that a page can hold a hundred live boards.
 * @param {{looks: Look[], texts?: (string | number)[]}[]} rows
 * @param {number} width columns
 * @param {number} height rows, empty ones included
 */
export function smallTiles(rows, width, height) {
  /** @type {Map<Look, {discs: string, symbols: string, badges: string, text: string, xs: number[], ys: number[]}>} */
  const groups = new Map();
  const longest = Math.max(0, ...rows.flatMap((row) => row.texts ?? []).map((text) => String(text).length));
  const fontSize = 6.4 - longest * 0.7;
  let empty = "";
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = (column + 0.5) * PITCH;
      const y = (row + 0.5) * PITCH;
      const look = rows[row]?.looks[column];
      if (!look) {
        empty += `M${x} ${y}h0`;
        continue;
      }
      const group = groups.get(look) ?? { discs: "", symbols: "", badges: "", text: "", xs: [], ys: [] };
      groups.set(look, group);
      group.discs += `M${x} ${y}h0`;
      group.symbols += trace(look.symbol, x, y, 0.6);
      const text = String(rows[row].texts?.[column] ?? "");
      if (!text) continue;
      group.badges += trace(look.symbol, x, y + 2.9, 0.24);
      group.text += text;
      for (let place = 0; place < text.length; place++) {
        group.xs.push(x + (place - (text.length - 1) / 2) * fontSize * 0.57);
        group.ys.push(y + 1.2);
      }
    }
  }
  return svg`<g class="small-tiles" ?data-lettered=${longest > 0}>
    <path class="small-empty" d=${empty} />
    ${[...groups].map(
      ([look, group]) => svg`<g data-colour=${look.colour}>
        <path class="small-discs" d=${group.discs} />
        <path class="small-symbols" d=${group.symbols} />
        ${group.text
          ? svg`<g class="small-texts">
              <path d=${group.badges} />
              <text x=${group.xs.join(" ")} y=${group.ys.join(" ")} font-size=${fontSize}>${group.text}</text>
            </g>`
          : nothing}
      </g>`,
    )}
  </g>`;
}
