/** A replay's buttons, scrubber and keys. */
/** @import { Deck } from "./deck.js" */
import { guard, html, live } from "../../vendor/lit-html.js";
import { duration } from "../formats.js";
import { SPEEDS } from "./deck.js";

const GLYPHS = {
  back: "M6 5v14M19 5l-9 7 9 7z",
  forward: "M18 5v14M5 5l9 7-9 7z",
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  play: "M8 5l11 7-11 7z",
};

/** @type {Record<string, (deck: Deck) => void>} */
const KEYS = {
  " ": (deck) => deck.toggle(),
  ArrowLeft: (deck) => deck.step(-1),
  ArrowRight: (deck) => deck.step(1),
  Home: (deck) => deck.seek(0),
  End: (deck) => deck.seek(Infinity),
  "-": (deck) => deck.setSpeed(SPEEDS[SPEEDS.indexOf(deck.speed) - 1]),
  "+": (deck) => deck.setSpeed(SPEEDS[SPEEDS.indexOf(deck.speed) + 1]),
};
KEYS["="] = KEYS["+"];

/** @param {Deck} deck */
export function listenToKeys(deck) {
  addEventListener("keydown", (event) => {
    const action = KEYS[event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressable = event.key === " " ? ", button, [type=checkbox]" : "";
    const target = /** @type {Element} */ (event.target);
    if (target.closest(`dialog, select, [type=radio]${pressable}`)) return;
    event.preventDefault();
    action(deck);
  });
}

/** @param {Deck} deck */
export function controls(deck) {
  const { tape, still, playing } = deck;
  const time = duration(tape.timeAt(deck.position) - tape.stills[0].at);
  const place = `Guess ${still.guesses} of ${tape.end.guesses}`;
  /** @typedef {{target: HTMLInputElement}} Changed */
  const scrub = (/** @type {Changed} */ { target }) => deck.seek(target.valueAsNumber);
  const setSpeed = (/** @type {Changed} */ { target }) => deck.setSpeed(Number(target.value));
  const skipWaits = (/** @type {Changed} */ { target }) => deck.skipWaits(target.checked);
  return html`<div class="scrubber" .style=${`--played: ${deck.position / tape.end.position}`}>
      ${guard([tape], () => wins(deck))}
      <input type="range" aria-label="Position" aria-valuetext="${place}, at ${time}" min="0"
        max=${tape.end.position} .value=${live(String(Math.round(deck.position)))} @input=${scrub} />
    </div>
    <div class="transport">
      ${key("back", "Previous guess", "←", () => deck.step(-1))}
      ${key(playing ? "pause" : "play", playing ? "Pause" : deck.ended ? "Play again" : "Play", "Space", () => deck.toggle())}
      ${key("forward", "Next guess", "→", () => deck.step(1))}
    </div>
    <p class="deck-place">${place}</p>
    <label class="check">
      <input type="checkbox" .checked=${deck.skipsWaits} @change=${skipWaits} /> Skip waits
    </label>
    <select class="input" aria-label="Speed" title="Speed (− and +)" @change=${setSpeed}>
      ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === deck.speed}>${speed}×</option>`)}
    </select>`;
}

/**
 * @param {keyof typeof GLYPHS} glyph
 * @param {string} label
 * @param {string} shortcut
 * @param {() => void} press
 */
function key(glyph, label, shortcut, press) {
  return html`<button class="button round" aria-label=${label} title="${label} (${shortcut})" @click=${press}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${GLYPHS[glyph]} /></svg>
  </button>`;
}

/**
 * A mark on the track wherever someone wins.
 * @param {Deck} deck
 */
function wins({ tape: { stills, end } }) {
  const winners = stills.map(({ view }) => view.players.filter(({ status }) => status === "won").length);
  return stills
    .filter((_, index) => winners[index] > winners[index - 1])
    .map(({ position }) => html`<span class="win" .style=${`--at: ${position / end.position}`}></span>`);
}
