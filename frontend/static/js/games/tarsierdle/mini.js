/** @import { Card } from "../../types.js" */
/** @import { BoardName, TarsierdleRow, TarsierdleState } from "../types.js" */
import { html, nothing, svg } from "../../../vendor/lit-html.js";
import { smallTiles } from "../shared/tiles.js";
import { HEAD_AND_EARS, NOSE } from "./art.js";
import { BOARDS, describe, looksOf } from "./boards.js";

/** @param {Card<TarsierdleRow, TarsierdleState>} card */
export function mini(card) {
  const drawn = card.ending === "drawn";

  /** @param {BoardName} name */
  const tiles = (name) => {
    const rows = card.rows
      .filter((row) => row.board === name)
      .map(({ marks, guess }) => ({ looks: looksOf(marks), texts: guess ? [...guess] : undefined }));
    const { width, height } = BOARDS[name];
    // The smile is the last two rows, and a finished portrait shows only those.
    return drawn && name === "smile" ? smallTiles(rows.slice(-2), width, 2) : smallTiles(rows, width, height);
  };

  /**
   * @param {BoardName} name
   * @param {number} left
   */
  const eye = (name, left) => svg`<g class="tarsier-small-eye" transform="translate(${left} 18) scale(.68)">
    <circle cx="25" cy="25" r="32.5" />${tiles(name)}<path class="tarsier-glint" d="M13-2.5q4-2 8-2.3" />
  </g>`;

  const label = (drawn ? "A tarsier, drawn. " : "") + (card.rows.map(describe).join(" ") || "No guesses yet.");
  return html`<div class="game-mini tarsier tarsierdle-mini" ?data-drawn=${drawn}>
    <svg viewBox="0 0 108 100" role="img" aria-label=${label}>
      ${HEAD_AND_EARS}
      <rect class="tarsier-muzzle" x="29" y="57" width="50" height=${drawn ? 33 : 41} rx=${drawn ? 16 : 11} />
      ${eye("left", 13)}${eye("right", 61)}
      <g transform="translate(54 54.5)">${NOSE}</g>
      <g transform=${drawn ? "translate(33 64) scale(.6)" : "translate(33 60) scale(.6)"}>${tiles("smile")}</g>
      ${drawn ? svg`<path class="tarsier-grin" d="M41 79q13 11 26 0" />` : nothing}
    </svg>
  </div>`;
}
