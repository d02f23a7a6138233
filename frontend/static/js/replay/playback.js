/** Plays a timeline: where it is, whether it runs, and how fast. */
/** @import { TimedFrame } from "./timeline.js" */
import { Timeline } from "./timeline.js";

export const SPEEDS = [0.5, 1, 2, 4, 8];
const LONGEST_WAIT_MS = 2500;
const TICK_MS = 50;

export class Playback {
  position = 0;
  speed = 1;
  playing = false;
  skipsWaits = true;

  #frames;
  #changed;
  #timer = 0;

  /**
   * @param {TimedFrame[]} frames
   * @param {() => void} changed
   */
  constructor(frames, changed) {
    this.#frames = frames;
    this.#changed = changed;
    this.timeline = new Timeline(frames, LONGEST_WAIT_MS);
  }

  get state() {
    return this.timeline.states[this.timeline.indexAt(this.position)];
  }

  get ended() {
    return this.position === this.timeline.end.position;
  }

  play() {
    let last = performance.now();
    clearInterval(this.#timer);
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.seek(this.position + (now - last) * this.speed);
      last = now;
    }, TICK_MS);
    this.playing = true;
    this.seek(this.ended ? 0 : this.position);
  }

  pause() {
    clearInterval(this.#timer);
    this.playing = false;
    this.#changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} position */
  seek(position) {
    this.position = Math.max(0, Math.min(position, this.timeline.end.position));
    if (this.ended) this.pause();
    else this.#changed();
  }

  /** @param {1 | -1} direction To the next guess, or back to before the one on show. */
  step(direction) {
    const { stops } = this.timeline;
    const current = stops.findLastIndex(({ position }) => position <= this.position);
    this.position = (stops[current + direction] ?? stops[current]).position;
    this.pause();
  }

  /** @param {number | undefined} speed */
  setSpeed(speed) {
    this.speed = speed ?? this.speed;
    this.#changed();
  }

  /** @param {boolean} on */
  skipWaits(on) {
    const index = this.timeline.indexAt(this.position);
    this.skipsWaits = on;
    this.timeline = new Timeline(this.#frames, on ? LONGEST_WAIT_MS : Infinity);
    this.seek(this.timeline.states[index].position);
  }
}
