/** A finished round's frames, laid along the time that they take to watch. */
/** @import { LiveView } from "../types.js" */
/** @import { Snapshot, Update, View } from "../wire.js" */
import { applyFrame, liveViewOf } from "../race/view.js";

/** Lets the last guess be seen before the podium comes. */
const LAST_LOOK_MS = 1200;

/**
 * `at` is the race's time, and `position` the timeline's.
 * @typedef {{view: View, at: number, position: number, guesses: number}} State
 * @typedef {(Snapshot | Update) & {at: number}} TimedFrame
 */

/**
 * A guess that ends the round comes in the podium's frame. This gives it one of its own.
 * @param {TimedFrame[]} frames
 * @returns {TimedFrame[]}
 */
function withLastLook(frames) {
  const [race, last] = [frames.slice(0, -1), frames[frames.length - 1]];
  if (!race.length || last.type !== "snapshot" || last.view.end_reason !== "finished") return frames;
  const { players, standings } = last.view;
  return [...race, { type: "update", at: last.at, players, standings }, last];
}

export class Timeline {
  /** @type {State[]} */
  states = [];

  /**
   * @param {TimedFrame[]} frames The first is a snapshot.
   * @param {number} longestWait Any longer gap between two frames is hurried through in this time.
   */
  constructor(frames, longestWait) {
    /** @type {LiveView} */
    let live = liveViewOf(/** @type {Snapshot} */ (frames[0]));
    let position = 0;
    const steps = withLastLook(frames);
    steps.forEach((frame, index) => {
      live = applyFrame(live, frame);
      const shortest = index === steps.length - 1 ? LAST_LOOK_MS : 1;
      if (index) position += Math.max(shortest, Math.min(frame.at - steps[index - 1].at, longestWait));
      const guesses = live.view.players.reduce((sum, card) => sum + card.guesses, 0);
      this.states.push({ view: live.view, at: frame.at, position, guesses });
    });
    this.end = this.states[this.states.length - 1];
    /** Where a step lands: the start, each guess, and the end. */
    this.stops = this.states.filter(
      (state, index) => state === this.end || state.guesses !== this.states[index - 1]?.guesses,
    );
  }

  /** @param {number} position */
  indexAt(position) {
    return this.states.findLastIndex((state) => state.position <= position);
  }

  /**
   * The race's time at a position.
   * @param {number} position
   */
  timeAt(position) {
    const index = this.indexAt(position);
    const [state, next] = [this.states[index], this.states[index + 1]];
    if (!next) return state.at;
    const part = (position - state.position) / (next.position - state.position);
    return state.at + part * (next.at - state.at);
  }
}
