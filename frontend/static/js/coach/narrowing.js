/** How far one guess narrowed the possibilities. */
import { html } from "../../vendor/lit-html.js";

/**
 * @param {number} count
 * @param {string} noun
 */
export function many(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The bar is logarithmic, so that every halving takes the same bite out of it.
 * @param {{before: number, count: number}} step
 * @param {number} total
 * @param {string} noun
 */
export function narrowing({ before, count }, total, noun) {
  const share = (/** @type {number} */ left) => Math.log(left + 1) / Math.log(total + 1);
  return html`<span class="narrowing">
    <span><b>${many(count, noun)}</b> left</span>
    <span class="narrowing-bar" .style=${`--before: ${share(before)}; --after: ${share(count)}`}></span>
  </span>`;
}
