/** Draws the eye to what has just changed on the wall. */
/** @import { PlayerId } from "../types.js" */
/** @import { View } from "../wire.js" */
import { glide } from "../race/standings.js";
import { cardOf } from "../race/view.js";

const CLIMB_SHOWN_MS = 2500;
const RIPPLE = { boxShadow: ["0 0 0 0 #ffb22e", "0 0 0 0.6em #ffb22e00"] };

/**
 * Redraw: racers slide to new places, climbers say how far, and a new guess ripples.
 * @param {View} before
 * @param {View} after
 * @param {() => void} redraw
 */
export function showMoves(before, after, redraw) {
  if (before.round !== after.round || before.phase !== after.phase) {
    redraw();
    // On a phone the podium comes in above whatever the viewer has scrolled to.
    if (after.phase === "over") document.querySelector(".finale")?.scrollIntoView({ block: "start" });
    return;
  }
  if (before.standings.join() === after.standings.join()) redraw();
  else glide(redraw);

  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const afterThePlaced = before.players.filter(({ place }) => place).length + 1;
  after.players.forEach(({ id, place, guesses }) => {
    const old = cardOf(before, id);
    const guessed = guesses > (old?.guesses ?? 0);
    if (place === old?.place && guesses === old.guesses) return;
    const climbed = place ? (old?.place ?? afterThePlaced) - place : 0;
    for (const tile of tilesOf(id)) {
      if (climbed || !guessed) tile.querySelector(".climb")?.remove();
      // Those who move up only because a rival dropped out have done nothing to point at.
      if (!guessed) continue;
      if (climbed > 0) markClimb(tile, climbed);
      if (!calm) tile.animate(RIPPLE, 600);
    }
  });
}

/** @param {PlayerId} id */
function tilesOf(id) {
  return document.querySelectorAll(`.racer[data-player="${id}"]`);
}

/**
 * @param {Element} tile
 * @param {number} places
 */
function markClimb(tile, places) {
  const badge = tile.appendChild(document.createElement("span"));
  badge.className = "climb";
  badge.ariaHidden = "true";
  badge.textContent = `▲${places}`;
  setTimeout(() => badge.remove(), CLIMB_SHOWN_MS);
}
