/** @import { BoardContext } from "/static/js/games/types.js" */
/** @import { BoardName, TarsierdleRow, TarsierdleState } from "./types.js" */
/** @typedef {BoardContext<TarsierdleRow, TarsierdleState>} WordContext */
import { html, nothing } from "/static/vendor/lit-html.js";
import { notice, prose } from "/static/js/games/common/prose.js";
import { tile } from "/static/js/games/common/tiles.js";
import { NOSE, WHOLE_TARSIER } from "./art.js";
import { NAMES, describe, hasRoomToSmile, looksOf, shapeName } from "./boards.js";
import { BOARDS } from "./constants.js";

/**
 * @param {WordContext} context
 * @param {BoardName} name
 * @param {string | null} typed null unless this board takes the next letter
 */
function rows(context, name, typed) {
  const { width, height } = BOARDS[name];
  const played = context.card.rows.filter((row) => row.board === name);
  const fresh = context.card.rows.slice(context.freshFrom);
  const cells = (text = "") => Array.from({ length: width }, (_, column) => tile(text[column]));
  return Array.from({ length: height }, (_, index) => {
    const row = played[index];
    if (row) {
      return html`<div class="game-row" role="img" aria-label=${describe(row)} ?data-fresh=${fresh.includes(row)}
        ?data-mouth=${name === "smile" && index >= played.length - 2}>
        ${looksOf(row.marks).map((look, column) => tile(row.guess?.[column], look))}
      </div>`;
    }
    if (index > played.length || typed === null) return html`<div class="game-row" data-unused>${cells()}</div>`;
    return html`<div class="game-row" role="img" aria-label="Typed: ${[...typed].join(" ") || "nothing"}" data-typing
      ?data-pending=${context.pending} ?data-refused=${context.refused}>${cells(typed)}</div>`;
  });
}

/**
 * @param {WordContext} context
 * @param {BoardName} name
 * @param {BoardName | null} active
 * @param {string} draft
 */
function board(context, name, active, draft) {
  const { title } = BOARDS[name];
  const state = context.card.state?.boards[name];
  const word = state?.word ?? context.view.answer?.split(" ")[NAMES.indexOf(name)];
  const shape = shapeName(state?.shapes ?? []);
  const feats = [state?.status === "solved" && "solved", shape].filter(Boolean).join(", ");
  const typed = name === active && (state?.status ?? "open") === "open" ? draft : null;
  return html`<div class="tarsier-board ${name === "smile" ? "tarsier-smile" : "tarsier-eye"}" data-board=${name}
    role="group" aria-label=${title} ?data-active=${name === active}>
    ${context.canPlay
      ? html`<button type="button" class="tarsier-choice" data-types aria-label=${title}
          aria-pressed=${name === active} @click=${() => context.press(String(NAMES.indexOf(name) + 1))}></button>`
      : nothing}
    ${word
      ? html`<span class="tarsier-word"><span class="visually-hidden">Answer: </span><span translate="no">${word}</span></span>`
      : nothing}
    <div class="tarsier-rows">${rows(context, name, typed)}</div>
    ${name === "smile"
      ? html`<svg class="tarsier-wide-grin" viewBox="0 0 30 10" aria-hidden="true">
          <path class="tarsier-grin" d="M2 2q13 11 26 0" pathLength="1" />
        </svg>`
      : html`<span class="tarsier-lid"></span>`}
    ${feats ? html`<span class="tarsier-feat">${prose(feats)}</span>` : nothing}
  </div>`;
}

/**
 * @param {WordContext} context
 * @param {BoardName | null} active
 * @param {string} draft what has been typed on the active board
 */
export function face(context, active, draft) {
  return html`<div class="tarsier-perch">
    <div class="tarsier tarsier-face" data-looking=${active ?? nothing} ?data-drawn=${context.card.ending === "drawn"}
      ?data-solved=${context.card.ending === "solved"} ?data-smiling=${hasRoomToSmile(context.card)}>
      <svg class="tarsier-art" viewBox="0 0 108 100" aria-hidden="true">${WHOLE_TARSIER}</svg>
      ${NAMES.map((name) => board(context, name, active, draft))}
      <svg class="tarsier-snout" viewBox="-5 -4 10 8" aria-hidden="true">${NOSE}</svg>
      ${notice(context)}
    </div>
  </div>`;
}
