/** A few short tunes, made with Web Audio, so that there is no file to fetch. */

const VOLUME = 0.22;
const ATTACK = 0.01;

/**
 * Each note is its MIDI number, then when it starts and how long it rings, in seconds.
 * @satisfies {Record<string, number[][]>}
 */
const TUNES = {
  tick: [[69, 0, 0.2]],
  go: [[81, 0, 0.7], [76, 0, 0.7]],
  finish: [[79, 0, 0.15], [84, 0.09, 0.4]],
  lastCall: [[76, 0, 0.3], [72, 0.2, 0.3], [76, 0.5, 0.3], [72, 0.7, 0.6]],
  ended: [[67, 0, 0.3], [64, 0.2, 0.3], [60, 0.4, 0.8]],
  podium: [[72, 0, 0.25], [76, 0.12, 0.25], [79, 0.24, 0.25], [84, 0.36, 0.9]],
  champion: [
    [67, 0, 0.2], [72, 0.15, 0.2], [76, 0.3, 0.2], [79, 0.45, 0.5], [76, 0.8, 0.2],
    [72, 0.95, 1.8], [79, 0.95, 1.8], [84, 0.95, 1.8],
  ],
};

export class Synth {
  #context = new AudioContext();
  #output = this.#newOutput();

  /** @param {() => void} changed */
  constructor(changed) {
    this.#context.addEventListener("statechange", changed);
    // A browser lets sound start only from a press, and iOS wants another after each interruption.
    for (const press of ["click", "keyup"]) addEventListener(press, () => this.wake());
  }

  get blocked() {
    return this.#context.state !== "running";
  }

  wake() {
    return this.#context.resume();
  }

  /** @param {keyof typeof TUNES} tune */
  play(tune) {
    // Notes given to a blocked context would all sound together at the first press.
    if (this.blocked) return;
    for (const [note, after, length] of TUNES[tune]) {
      const start = this.#context.currentTime + after;
      const tone = new OscillatorNode(this.#context, { type: "triangle", frequency: 440 * 2 ** ((note - 69) / 12) });
      const envelope = new GainNode(this.#context, { gain: 0 });
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(1, start + ATTACK);
      envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
      tone.connect(envelope).connect(this.#output);
      tone.start(start);
      tone.stop(start + length);
    }
  }

  stop() {
    this.#output.disconnect();
    this.#output = this.#newOutput();
  }

  #newOutput() {
    const output = new GainNode(this.#context, { gain: VOLUME });
    output.connect(this.#context.destination);
    return output;
  }
}
