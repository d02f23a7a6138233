/** Sentences on and about a board, written to survive a browser's translation of the page. */
/** @import { BoardContext } from "../types.js" */
import { html, keyed, nothing } from "../../../vendor/lit-html.js";

/**
 * A word in capitals is one of the puzzle's, and stays as it is. Translation replaces text nodes,
 * which lit-html could then not update, so each new sentence gets new ones.
 * @param {string} text
 */
export function prose(text) {
  const parts = text
    .split(/\b([A-Z]{2,})\b/)
    .map((part, index) => (index % 2 ? html`<span translate="no">${part}</span>` : part));
  return keyed(text, html`<span>${parts}</span>`);
}

/** @param {BoardContext<any, any>} context */
export function notice(context) {
  return context.notice ? html`<p class="game-notice">${prose(context.notice)}</p>` : nothing;
}
