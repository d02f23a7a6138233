/** Which screen a seated player sees. */
/** @import { Card, View } from "../types.js" */
import { hasFinished } from "../race/scene.js";
import { lobby } from "./lobby.js";
import { getReady, play, sidelines } from "./play.js";
import { result } from "./result.js";

export const SCREENS = { lobby, countdown: getReady, play, sidelines, result };

/**
 * @param {View} view
 * @param {Card} me
 * @returns {keyof typeof SCREENS}
 */
export function screenFor(view, me) {
  if (view.phase === "lobby" || view.phase === "countdown") return view.phase;
  if (view.phase === "over" || hasFinished(me)) return "result";
  return me.status === "playing" ? "play" : "sidelines";
}
