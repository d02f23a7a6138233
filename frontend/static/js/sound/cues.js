/** Which moments of a race make a sound. */
/** @import { View } from "../wire.js" */
import { serverNow } from "../race/clock.js";
import { lastCallCame } from "../race/moments.js";
import { cardOf, medal } from "../race/view.js";
import { isYou } from "../race/words.js";
import { Synth } from "./synth.js";

const TICKS_BEFORE_START = [3000, 2000, 1000];
/** A frame takes a moment to arrive, so a tick this late is still played. */
const LATE_MS = 400;
/** A crowd's finishes would otherwise pile up into noise. */
const BETWEEN_FINISHES_MS = 700;

export class Cues {
  #synth;
  /** @type {number[]} */
  #ticks = [];
  /** @type {number | null} */
  #countingTo = null;
  #finishedAt = -Infinity;

  /** @param {() => void} changed Told when `blocked` changes. */
  constructor(changed) {
    this.#synth = new Synth(changed);
  }

  get blocked() {
    return this.#synth.blocked;
  }

  async confirm() {
    await this.#synth.wake();
    this.#synth.play("finish");
  }

  hush() {
    this.#countTo(null);
    this.#synth.stop();
  }

  /**
   * @param {View} before
   * @param {View} after
   */
  follow(before, after) {
    this.#countTo(after.phase === "countdown" ? after.starts_at : null);
    const tune = tuneBetween(before, after);
    if (tune === "finish") {
      if (performance.now() < this.#finishedAt + BETWEEN_FINISHES_MS) return;
      this.#finishedAt = performance.now();
    }
    if (tune) this.#synth.play(tune);
  }

  /** @param {number | null} start */
  #countTo(start) {
    if (start === this.#countingTo) return;
    this.#countingTo = start;
    this.#ticks.forEach(clearTimeout);
    const waits = start ? TICKS_BEFORE_START.map((lead) => start - lead - serverNow()) : [];
    this.#ticks = waits.filter((wait) => wait > -LATE_MS).map((wait) => setTimeout(() => this.#synth.play("tick"), wait));
  }
}

/**
 * @param {View} before
 * @param {View} after
 */
function tuneBetween(before, after) {
  if (before.round !== after.round) return null;
  if (after.match?.over && !before.match?.over) return "champion";
  if (before.phase === "countdown" && after.phase === "racing") return "go";
  if (before.phase !== "racing") return null;
  if (after.phase === "over") return after.players.some(medal) ? "podium" : "ended";
  if (lastCallCame(before, after)) return "lastCall";
  const solved = after.players.filter((card) => card.status === "won" && cardOf(before, card.id)?.status === "playing");
  return solved.some((card) => !isYou(after, card)) ? "finish" : null;
}
