/** @import { BoardContext, Look } from "../types.js" */
import { html, nothing } from "../../../vendor/lit-html.js";
import { symbol } from "./symbols.js";

/** @param {string} strokes */
const icon = (strokes) =>
  html`<svg class="game-key-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${strokes} /></svg>`;

/** @type {Record<string, {label: string, face: unknown}>} */
const NAMED = {
  Enter: { label: "Enter", face: "Enter" },
  Backspace: { label: "Backspace", face: icon("M9 5h12v14H9l-7-7zM12 9l6 6m0-6l-6 6") },
  ArrowRight: { label: "Next axis", face: icon("M9 5l7 7l-7 7") },
};

/**
 * An on-screen key.
 * @param {string} name what a physical keyboard calls it
 * @param {BoardContext<any, any>} context
 * @param {Look} [look] the best hint that it has earned
 */
export function key(name, context, look) {
  const label = NAMED[name]?.label ?? (look ? `${name}, ${look.label}` : nothing);
  return html`<button type="button" class="game-key" data-key=${name} data-types translate="no"
    aria-disabled=${context.stalled}
    data-colour=${look?.colour ?? nothing} aria-label=${label} @click=${() => context.press(name)}
    >${NAMED[name]?.face ?? name}${look ? symbol(look) : nothing}</button>`;
}
