/** A racer's move, kept in the browser until the server answers, so that it outlives the page. */
/** @import { MoveCommand, PlayerId, Result } from "../types.js" */
/** @import { View } from "../wire.js" */
/** @import { Connection } from "./connection.js" */
import { commandId } from "../api.js";
import { toast } from "../page.js";
import { cardOf } from "./view.js";

/** An answer that takes longer than this is one that the player notices waiting for. */
const PROMPT_MS = 800;

/**
 * `guesses` is how many the player had spent before it.
 * @typedef {{command: MoveCommand, player: PlayerId | undefined, guesses: number}} Move
 * @typedef {Move & {answer: Promise<Result>}} SentMove
 */

export class Outbox {
  #key;
  #connection;
  #view;
  /** @type {SentMove | null} */
  #sent = null;

  /**
   * @param {string} code The room's. Its tabs share one waiting move.
   * @param {Connection} connection
   * @param {() => View} view
   */
  constructor(code, connection, view) {
    this.#key = `waiting:${code}`;
    this.#connection = connection;
    this.#view = view;
  }

  /**
   * @param {MoveCommand} command
   * @param {() => void} [onDelay] Hears that the answer is slow in coming.
   */
  send(command, onDelay = () => {}) {
    const { round, you } = this.#view();
    const move = {
      command: { ...command, round, id: commandId() },
      player: you?.id,
      guesses: this.#card?.guesses ?? 0,
    };
    localStorage.setItem(this.#key, JSON.stringify(move));
    const timer = setTimeout(onDelay, PROMPT_MS);
    return this.#dispatch(move, onDelay).finally(() => clearTimeout(timer));
  }

  /** Send on what another page left waiting. Returns the move that this round's board waits for. */
  resume() {
    const move = this.#sent ? null : this.#kept;
    if (move && this.#isMine(move)) {
      if (this.#isOvertaken(move)) this.#abandon(move);
      else this.#dispatch(move);
    }
    return this.#sent && this.#isInPlay(this.#sent) ? this.#sent : null;
  }

  get #card() {
    const view = this.#view();
    return cardOf(view, view.you?.id);
  }

  /** @returns {Move | null} */
  get #kept() {
    return JSON.parse(localStorage.getItem(this.#key) ?? "null");
  }

  /**
   * A guest who signs in takes their card along. Anyone else at this device finds it still there.
   * @param {Move} move
   */
  #isMine({ player }) {
    const card = cardOf(this.#view(), player);
    return !card || card === this.#card;
  }

  /** @param {Move} move */
  #isInPlay({ command }) {
    return command.round === this.#view().round && this.#card?.status === "playing";
  }

  /**
   * It has arrived after all, or the player has gone on without it elsewhere.
   * @param {Move} move
   */
  #isOvertaken(move) {
    return this.#isInPlay(move) && (this.#card?.guesses ?? 0) > move.guesses;
  }

  /** @param {Move} move */
  #abandon(move) {
    this.#forget(move);
    const guess = String(move.command.guess);
    if (!this.#card?.rows.some((row) => String(row.guess) === guess))
      reportLost(move, "The game has moved on.");
  }

  /**
   * @param {Move} move
   * @param {() => void} [onRetry]
   */
  #dispatch(move, onRetry) {
    const answer = this.#connection.send(move.command, onRetry).then((result) => {
      if (this.#sent?.answer === answer) this.#sent = null;
      // One who is turned away has had no answer, and may yet come back.
      if (this.#connection.refusal) return result;
      this.#forget(move);
      if (!result.ok && !this.#isInPlay(move)) reportLost(move, result.message);
      return result;
    });
    this.#sent = { ...move, answer };
    return answer;
  }

  /** @param {Move} move */
  #forget({ command }) {
    if (this.#kept?.command.id === command.id) localStorage.removeItem(this.#key);
  }
}

/** @param {Move} move */
function reportLost({ command }, reason = "") {
  if (command.type === "guess") toast(`Your last guess did not count. ${reason}`);
}
