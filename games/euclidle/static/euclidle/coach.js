/** @import { EuclidleRow } from "./types.js" */
/** @import { Better, Review, TooLarge } from "./wire.js" */
import { html, nothing, render } from "/static/vendor/lit-html.js";
import { prose } from "/static/js/games/common/prose.js";
import { describe } from "./hints.js";
import { createSpace } from "./space.js";
import { cells } from "./teacher.js";
import { tileRow } from "/static/js/learn/tiles.js";
import { many, narrowing } from "/static/js/coach/narrowing.js";

/** @typedef {{rows: EuclidleRow[], ending: string}} Played */

/**
 * @param {Review | TooLarge} review
 * @param {Played} played
 */
export function verdict(review, { ending }) {
  if (review.kind === "too_large") {
    const praise = ending === "solved" ? "And you found the one!" : "Brave of you to take it on!";
    return `This space has ${many(review.total, "point")}. ${praise} I can only count up to ${review.limit.toLocaleString("en")}, so bring me a smaller one next time.`;
  }
  const { steps, target, total } = review;
  const point = `The point was ${target.join(" ")}`;
  if (!steps.length) return `${point}. Make a guess next time, and we’ll have something to talk about.`;
  const pinned = steps.findIndex((step) => step.count === 1) + 1;
  const last = steps[steps.length - 1];
  if (ending === "solved" && pinned === steps.length) {
    return `${point}, and you hit it with ${many(last.before, "point")} still possible. What a shot!`;
  }
  if (!pinned) return `${point}. You got ${many(total, "point")} down to ${last.count.toLocaleString("en")}.`;
  const sharp = ending === "solved" && pinned === steps.length - 1;
  return `${point}. After guess ${pinned}, no other fitted your hints${sharp ? ", and you pounced. Sharp!" : "."}`;
}

/** @param {Better} better */
function advice({ guess, count, wins }) {
  return html`<span class="coach-advice">
    <b translate="no">${guess.join(" ")}</b> would have ${wins ? "won" : `left ${many(count, "point")}`}
  </span>`;
}

/**
 * @param {Review | TooLarge} review
 * @param {Played} played
 * @param {HTMLElement} element
 */
export function present(review, { rows, ending }, element) {
  if (review.kind === "too_large") return;
  const { axes, size, total, target, steps } = review;
  const space = createSpace();

  /** @param {number} chosen */
  function draw(chosen) {
    const step = steps.at(chosen);
    const path = steps.slice(0, chosen + 1).map(({ guess }) => guess);
    space.update({ axes, size, path, target, cloud: step?.points, suggestion: step?.better?.guess });
    const sampled = step && step.points.length < step.count;
    const choices = steps.map(
      (each, index) => html`<button type="button" class="coach-step" aria-pressed=${index === chosen}
        @click=${() => draw(index)}>
        <span class="coach-number"><span class="visually-hidden">Guess </span>${index + 1}</span>
        ${tileRow(cells(rows[index]), describe(rows[index]))}
        ${ending === "solved" && index === steps.length - 1 ? html`<b>Found it!</b>` : narrowing(each, total, "point")}
        ${each.better ? advice(each.better) : nothing}
      </button>`,
    );
    render(
      html`<div class="coach-split">
        <figure class="coach-space">
          <div>${space.element}</div>
          <figcaption>
            <span data-mark="target">The point</span>
            ${step ? html`<span data-mark="cloud">${prose(`${sampled ? "Some still possible" : "Possible"} after guess ${chosen + 1}`)}</span>` : nothing}
            ${step?.better ? html`<span data-mark="better">Better guess</span>` : nothing}
          </figcaption>
        </figure>
        <div class="stack" role="group" aria-label="Your guesses">
          ${steps.length > 1 ? html`<p class="muted small">You began with ${many(total, "point")}. Choose a guess to see what it left.</p>` : nothing}
          ${choices}
        </div>
      </div>`,
      element,
    );
  }
  draw(0);
}
