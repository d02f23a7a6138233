/** The line above the tools in `draw`: the row to aim for, and what to do about it. */
/** @import { Step } from "./easel.js" */
import { html, nothing } from "/static/vendor/lit-html.js";
import { prose } from "/static/js/games/common/prose.js";
import { tile } from "/static/js/games/common/tiles.js";
import { looksOf, spoken } from "./boards.js";

/**
 * The letters known for the wanted row: a hint's, and the answer's where a tile must be correct.
 * @param {Step} step
 */
function knownLetters({ wanted, hint, answer }) {
  return [...wanted].map((mark, column) => (mark === "C" ? answer[column] : (hint?.letters[column].replace("_", "") ?? "")));
}

/**
 * How to find a word for the wanted row.
 * @param {Step} step
 */
function method({ wanted, hint, answer }) {
  const word = answer.toUpperCase();
  if (hint) return "An everyday word fills these gaps.";
  if (wanted.includes("P")) return `Yellow: a misplaced letter of ${word}.`;
  return wanted.includes("C") ? `Fill the gaps with letters not in ${word}.` : `Type a word with no letter of ${word}.`;
}

/** @param {Step} step */
function advice(step) {
  const { whole, wanted, misses, remark, answer } = step;
  if (remark) return remark;
  if (!whole) return method(step);
  if (!misses.length) return "The colours match. Press Enter!";
  const [column] = misses;
  const word = answer.toUpperCase();
  const needs = { C: `the letter ${word[column]}`, P: `another letter of ${word}` }[wanted[column]];
  return `Tile ${column + 1} needs ${needs ?? `a letter not in ${word}`}.`;
}

/** @param {Step} step */
const need = (step) => `Next row: ${spoken(step.wanted, knownLetters(step))}.`;

/**
 * The prompt for the ear. It keeps quiet in the middle of a word.
 * @param {Step} step
 * @param {string} draft
 */
export function speech(step, draft) {
  const { wanted, preview, whole, offer, fault } = step;
  if (whole) return `${spoken(preview, draft)}. ${wanted ? advice(step) : ""}`;
  if (draft && !step.hint) return "";
  if (fault) return `${step.remark} Undo with the minus key.`;
  const next = offer ? `${offer.verb} ${offer.word.toUpperCase()} with the equals key.` : advice(step);
  return `${wanted ? need(step) : offer ? step.remark : ""} ${next}`;
}

/**
 * @param {Step} step
 * @param {unknown} button plays a word that is on offer, and takes the advice's place
 */
export function prompt(step, button) {
  const { wanted, whole, misses, fault, remark } = step;
  const letters = knownLetters(step);
  const judged = wanted && whole;
  const tone = fault || (judged && misses.length) ? "wrong" : judged ? "right" : nothing;
  return html`<div class="tarsierdle-prompt" data-tone=${tone}>
    ${!remark
      ? html`<span class="tarsierdle-wanted" role="img" aria-label=${need(step)}>
          ${looksOf(wanted).map((look, column) => tile(letters[column], look))}
        </span>`
      : nothing}
    ${button && !remark ? nothing : html`<p>${prose(advice(step))}</p>`} ${button ?? nothing}
  </div>`;
}
