/** @import { WordBoard } from "./types.js" */
/** @import { WordContext } from "./face.js" */
import { html, nothing } from "/static/vendor/lit-html.js";
import { confirmFirst } from "/static/js/dialog.js";
import { key } from "/static/js/games/common/keys.js";
import { prose } from "/static/js/games/common/prose.js";
import { symbol } from "/static/js/games/common/symbols.js";
import { MARKS } from "./boards.js";
import { GALLERY } from "./gallery.js";

const KEY_ROWS = [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]];
const STOP = {
  title: "Give up?",
  text: "Those who play on to the end are placed above you.",
  action: "Yes, give up",
};

/**
 * @param {WordContext} context
 * @param {WordBoard} [board] the active one, whose marks colour the keys
 */
export function keyboard(context, board) {
  const tried = Object.entries(board?.keys ?? {});
  /** @param {string} name */
  const lookOf = (name) => MARKS[tried.find(([, letters]) => letters.includes(name))?.[0] ?? ""];
  return html`<div class="tarsierdle-keys game-keys" role="group" aria-label="Keyboard">
    ${KEY_ROWS.map((names) => html`<div>${names.map((name) => key(name, context, lookOf(name)))}</div>`)}
  </div>`;
}

/**
 * @param {string} name
 * @param {boolean} open
 * @param {string} otherwise what it means that the way is closed
 */
function way(name, open, otherwise = "is no longer possible") {
  return html`<span class="tarsierdle-way" ?data-open=${open}>
    ${open ? html`<span class="tarsierdle-lamp"></span>` : symbol({ symbol: "cross" })}
    ${name}<span class="visually-hidden"> ${prose(open ? "is still open" : otherwise)}</span>
  </span>`;
}

/** @param {Event} event */
function openGallery(event) {
  /** @type {Element} */ (event.target).closest(".tarsierdle")?.querySelector("dialog")?.showModal();
}

/**
 * What to tell a player who can no longer win, or "". In `draw` a cleared board opens a way again.
 * @param {WordContext} context
 * @param {WordContext["card"]} card
 */
export function deadEnd({ view, canPlay }, { state }) {
  if (!canPlay || view.setup.mode === "draw" || !state || state.can_solve || state.can_draw) return "";
  const next = view.standings.length > 1 ? "Play on for a better place." : "Play on for fun, or see the words.";
  return `You can no longer win this one. ${next}`;
}

/**
 * @param {WordContext} context
 * @param {string} text
 */
export function deadEndBar(context, text) {
  const resign = () => context.press("Resign");
  const racing = context.view.standings.length > 1;
  return html`<div class="tarsierdle-status tarsierdle-dead-end">
    <p>${prose(text)}</p>
    ${racing
      ? html`<button type="button" class="tarsierdle-tool" @click=${() => confirmFirst(STOP, resign)}>Stop here</button>`
      : html`<button type="button" class="tarsierdle-tool" data-needed @click=${resign}>See the words</button>`}
  </div>`;
}

/**
 * The ways still open, and the tools for drawing.
 * @param {WordContext} context
 * @param {boolean} canClear
 */
export function statusBar(context, canClear) {
  const { state, status } = context.card;
  const drawing = context.view.setup.mode === "draw";
  const left = state?.guesses_left;
  // The second half of a double tap is no answer to the warning that the first one raised.
  const clear = (/** @type {MouseEvent} */ event) => event.detail < 2 && context.press("Clear");
  const ways = drawing
    ? html`<span class="tarsierdle-way" data-open>${prose(`${left} ${left === 1 ? "guess" : "guesses"} left`)}</span>
        ${way("Draw", !!state?.can_draw, "needs a board cleared")}`
    : html`<span>Ways to win</span>${way("Solve", !!state?.can_solve)}${way("Draw", !!state?.can_draw)}`;
  return html`<div class="tarsierdle-status">
      ${state && status === "playing" ? ways : nothing}
      ${drawing && context.canPlay
        ? html`<button type="button" class="tarsierdle-tool" data-types aria-label="Clear board"
            ?disabled=${!canClear} ?data-needed=${!state?.can_draw} @click=${clear}>Clear</button>`
        : nothing}
      ${context.canPlay
        ? html`<button type="button" class="tarsierdle-tool" data-types @click=${openGallery}>Shapes</button>`
        : nothing}
    </div>
    ${context.canPlay ? GALLERY : nothing}`;
}
