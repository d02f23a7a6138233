/** @import { SetupInfo } from "/static/js/wire.js" */
/** @import { Look } from "/static/js/games/types.js" */
/** @import { EuclidleRow } from "./types.js" */
import { html } from "/static/vendor/lit-html.js";
import { tile } from "/static/js/games/common/tiles.js";
import { AXES } from "./axes.js";
import { DEFAULTS, NEAR } from "./constants.js";

/** @type {Record<string, Look & {mode: string, meaning: string}>} */
const HINTS = {
  closer: { mode: "relative", colour: "blue", symbol: "onward", label: "closer", meaning: "Closer" },
  passed: { mode: "relative", colour: "yellow", symbol: "turn", label: "passed", meaning: "Passed" },
  farther: { mode: "relative", colour: "red", symbol: "cross", label: "farther", meaning: "Farther" },
  still: { mode: "relative", colour: "grey", symbol: "dash", label: "still", meaning: "No move" },
  exact: { mode: "absolute", colour: "green", symbol: "tick", label: "exact", meaning: "Exact" },
  near: { mode: "absolute", colour: "yellow", symbol: "wave", label: "near", meaning: `Within ${NEAR}` },
  far: { mode: "absolute", colour: "grey", symbol: "dash", label: "far", meaning: `Over ${NEAR}` },
};

/** @param {SetupInfo} setup */
export function optionsOf(setup) {
  return { ...DEFAULTS, ...setup.options };
}

/**
 * A look for each axis, then one for the distance.
 * @param {EuclidleRow} row
 */
export function looksOf(row) {
  return [...row.hints, row.distance_hint].map((hint) => HINTS[hint]);
}

/** @param {EuclidleRow} row */
export function describe(row) {
  const names = [...AXES.slice(0, row.hints.length), "distance"];
  const values = [...row.hints.map((_, axis) => row.guess?.[axis]), row.distance];
  const parts = looksOf(row).map((look, index) =>
    [names[index], values[index], look.label].filter((word) => word !== undefined).join(" "),
  );
  return `${parts.join(", ")}.`;
}

/** @param {string} mode */
function hintsOf(mode) {
  return Object.values(HINTS).filter((hint) => hint.mode === mode);
}

/** @param {SetupInfo} setup */
export function primer(setup) {
  const { axes, size, guesses } = optionsOf(setup);
  const goal = `Find a hidden point in ${guesses} guesses: ${axes} numbers, each from 0 to ${size - 1}.`;
  return { goal, hints: hintsOf(setup.mode) };
}

/** @param {string} mode */
export function legend(mode) {
  return html`<ul class="euclidle-legend" aria-label="What the hints mean">
    ${hintsOf(mode).map((hint) => html`<li>${tile("", hint)}${hint.meaning}</li>`)}
  </ul>`;
}
