/** Which screen a seated player sees. */
/** @import { Page } from "./page.js" */
import { hasFinished } from "../race/view.js";
import { lobby } from "./lobby.js";
import { showsAnswer } from "./own-clock.js";
import { getReady, play, sidelines } from "./play.js";
import { result } from "./result.js";

export const SCREENS = { lobby, countdown: getReady, play, sidelines, result };

/**
 * @param {Page} page
 * @returns {keyof typeof SCREENS}
 */
export function screenFor(page) {
  const { view, me } = page;
  if (view.phase === "lobby" || view.phase === "countdown") return view.phase;
  if (view.phase === "over" || hasFinished(me)) return "result";
  if (me.status !== "playing") return "sidelines";
  // The words to draw with come a moment after the start signal.
  return showsAnswer(page) && !me.state ? "countdown" : "play";
}
