/** @import { BoardName } from "./types.js" */
/** @import { Card } from "/static/js/wire.js" */
/** @import { BoardReview, Review, Step } from "./wire.js" */
import { html, nothing, render } from "/static/vendor/lit-html.js";
import { NAMES, describe } from "./boards.js";
import { BOARDS } from "./constants.js";
import { mini } from "./mini.js";
import { cells } from "./teacher.js";
import { tileRow } from "/static/js/learn/tiles.js";
import { many, narrowing } from "/static/js/coach/narrowing.js";

/** @typedef {{ending: string}} Played */

/**
 * @param {Review} review
 * @param {Played} played
 */
export function verdict({ boards }, { ending }) {
  if (ending === "drawn") return "You drew a tarsier! I had a go at the same words.";
  const steps = NAMES.flatMap((name) => boards[name].steps.filter((step) => step.guess !== boards[name].answer));
  if (!steps.length) {
    return ending === "solved" ? "Three words in three guesses. I have nothing to add." : "Here is a face that was hiding in those words.";
  }
  const best = steps.reduce((a, b) => (b.before / b.count > a.before / a.count ? b : a));
  const cut = `${best.guess.toUpperCase()} cut ${best.before.toLocaleString("en")} words down to ${best.count.toLocaleString("en")}`;
  return `${ending === "solved" ? "All three solved! " : ""}Your most telling guess: ${cut}.`;
}

/**
 * @param {BoardName} board
 * @param {BoardReview} review
 */
function boardCard(board, { answer, total, steps }) {
  /** @param {Step} step */
  const left = (step) => html`${narrowing(step, total, "word")}
    <span class="coach-words">
      ${step.words.map((word) =>
        word === answer ? html`<b translate="no">${word}</b> ` : html`<span translate="no">${word}</span> `,
      )}
      ${step.count > step.words.length ? html`<i>and ${(step.count - step.words.length).toLocaleString("en")} more</i>` : nothing}
    </span>`;
  return html`<section class="card stack">
    <h2 class="cluster spread">${BOARDS[board].title} <span class="chip accent" translate="no">${answer.toUpperCase()}</span></h2>
    ${steps.length ? nothing : html`<p class="muted">You made no guess here.</p>`}
    ${steps.map(
      (step) => html`<div class="coach-guess">
        ${tileRow(cells(step), describe({ board, ...step }))} ${step.guess === answer ? html`<b>Solved!</b>` : left(step)}
      </div>`,
    )}
  </section>`;
}

/** @param {Review["boards"]} boards */
function portrait(boards) {
  const rows = NAMES.flatMap((board) => {
    const { sketch } = boards[board];
    return sketch?.words.map((guess, row) => ({ board, guess, marks: sketch.marks[row] })) ?? [];
  });
  if (!rows.length) return html`<p class="card">The dictionary cannot draw a face on these words.</p>`;
  const card = /** @type {Card} */ ({ rows, status: "won", ending: "drawn" });
  return html`<section class="card stack coach-portrait">
    <h2>Words that draw the face</h2>
    ${mini(card)}
    <dl>
      ${NAMES.map(
        (name) => html`<dt>${BOARDS[name].title}, on <span translate="no">${boards[name].answer.toUpperCase()}</span></dt>
          <dd translate="no">${boards[name].sketch?.words.join(", ")}</dd>`,
      )}
    </dl>
  </section>`;
}

/**
 * @param {Review} review
 * @param {Played} _
 * @param {HTMLElement} element
 */
export function present({ boards }, _, element) {
  const counted = NAMES.some((name) => boards[name].steps.length);
  const counts = html`<div class="stack">
    ${NAMES.map((name) => boardCard(name, boards[name]))}
    <p class="muted small">
      Answers are everyday words: ${many(boards.left.total, "word")} for an eye, and ${many(boards.smile.total, "word")} for the smile.
    </p>
  </div>`;
  render(counted ? html`<div class="coach-split">${counts}${portrait(boards)}</div>` : portrait(boards), element);
}
