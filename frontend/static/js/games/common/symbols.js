/** @import { Look } from "../types.js" */
import { html } from "../../../vendor/lit-html.js";

/** Strokes around the origin, within 5 units. All relative, so each can be moved and scaled. */
const STROKES = {
  tick: "m-4 .5l2.8 2.8l5.2 -6",
  ring: "m-3.6 0c0 -4.8 7.2 -4.8 7.2 0c0 4.8 -7.2 4.8 -7.2 0",
  dash: "m-3.2 0l6.4 0",
  onward: "m-3.8 -3.4l3.2 3.4l-3.2 3.4m4.8 -6.8l3.2 3.4l-3.2 3.4",
  cross: "m-3.2 -3.2l6.4 6.4m0 -6.4l-6.4 6.4",
  turn: "m-2 4l2.6 0c4.6 0 4.6 -5.8 0 -5.8l-4.6 0m2.4 -2.6l-2.6 2.6l2.6 2.4",
  wave: "m-4.2 1c2.8 -7 5.6 5 8.4 -2",
};

/** @type {Map<string, string>} */
const scaled = new Map();

/**
 * Path data for a symbol around a point.
 * @param {Look["symbol"]} name
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
export function trace(name, x, y, scale) {
  const key = name + scale;
  if (!scaled.has(key)) {
    scaled.set(key, STROKES[name].replace(/-?[\d.]+/g, (length) => (+length * scale).toFixed(2)));
  }
  return `M${x} ${y}${scaled.get(key)}`;
}

/** @param {Pick<Look, "symbol">} look */
export function symbol(look) {
  return html`<svg class="game-symbol" viewBox="-7 -7 14 14" aria-hidden="true">
    <path d=${trace(look.symbol, 0, 0, 1)} />
  </svg>`;
}
