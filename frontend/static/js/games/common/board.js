// What every large board does alike: it takes keys, sends one guess at a time and reads out hints.

/** @import { Board, MoveCommand, Result } from "../../types.js" */
/** @import { SetupInfo, View } from "../../wire.js" */
/** @import { SentMove } from "../../race/outbox.js" */
/** @import { GameCard, Sheet, Table } from "../types.js" */
import { keyed, render } from "../../../vendor/lit-html.js";
import { listenToKeyboard } from "./keyboard.js";

/**
 * @template Row, State
 * @typedef {object} Game
 * @property {RegExp} keys the physical keys that it uses
 * @property {(row: Row, setup: SetupInfo) => string} describe
 * @property {(table: Table<Row, State>) => Sheet<Row, State>} begin
 */

/**
 * @typedef {object} Page
 * @property {(command: MoveCommand, onDelay?: () => void) => Promise<Result>} send
 * @property {() => SentMove | null} [resume] a move that this board did not send, but must wait for
 * @property {(text: string) => void} announce
 */

const WAITING = {
  guess: "Sending your guess… No need to type it again.",
  other: "Waiting for the connection…",
};

/**
 * One player's board in one round.
 * @template Row, State
 * @implements {Table<Row, State>}
 */
class BoardTable {
  notice = "";
  canPlay = false;
  stalled = false;
  /** `guesses` is the card's count when it was sent. @type {{command: MoveCommand, guesses: number} | null} */
  #move = null;
  /** What a fast typist has typed ahead of a prompt answer. @type {{key?: string, text?: string}[]} */
  #held = [];
  #game;
  #page;
  #draw;

  /**
   * @param {{card: GameCard<Row, State>, view: View}} shown
   * @param {Game<Row, State>} game
   * @param {Page} page
   * @param {() => void} draw
   */
  constructor({ card, view }, game, page, draw) {
    this.card = card;
    this.view = view;
    this.freshFrom = card.rows.length;
    this.announce = page.announce;
    this.#game = game;
    this.#page = page;
    this.#draw = draw;
    this.sheet = game.begin(this);
  }

  get pending() {
    return this.#move !== null;
  }

  get landed() {
    return this.#move !== null && this.card.guesses > this.#move.guesses;
  }

  get refused() {
    return this.notice !== "" && !this.stalled;
  }

  /** @param {{card: GameCard<Row, State>, view: View, canPlay: boolean}} shown */
  update({ card, view, canPlay }) {
    const before = this.card;
    Object.assign(this, { card, view, canPlay });
    const added = Math.max(0, Math.min(card.guesses - before.guesses, card.rows.length));
    if (added || card.rows.length !== before.rows.length) this.freshFrom = card.rows.length - added;
    if (added) {
      const who = card.id === view.you?.id ? "" : `${card.name}: `;
      this.announce(who + this.#game.describe(card.rows[card.rows.length - 1], view.setup));
    }
    if (!canPlay) this.notice = "";
    if (card !== before) this.sheet.cardChanged?.(before);
  }

  press = (/** @type {string} */ key) => this.take({ key });

  /** @param {{key?: string, text?: string}} input */
  take(input) {
    if (!this.canPlay) return;
    this.resume();
    if (this.pending) {
      if (!this.stalled) this.#held.push(input);
      return;
    }
    this.notice = "";
    if (input.key) this.sheet.press(input.key);
    if (input.text) this.sheet.paste(input.text);
    this.#draw();
  }

  /** Take over a move from before a reload, or from another tab. */
  resume() {
    const move = this.canPlay && !this.pending && this.#page.resume?.();
    if (!move) return;
    this.sheet.restore(move.command);
    this.#await(move);
    this.#stall();
  }

  /** @type {Table<Row, State>["submit"]} */
  submit(command) {
    const { guesses } = this.card;
    this.#await({ command, guesses, answer: this.#page.send(command, () => this.#stall()) });
  }

  /** The player can see no keys until the answer comes, so none may be acted on afterwards. */
  #stall() {
    if (this.stalled || !this.canPlay) return;
    this.stalled = true;
    this.#held = [];
    this.notice = this.#move?.command.type === "guess" ? WAITING.guess : WAITING.other;
    this.announce(this.notice);
    this.#draw();
  }

  /** @param {Omit<SentMove, "player">} move */
  async #await(move) {
    this.#move = move;
    const result = await move.answer;
    this.#move = null;
    this.stalled = false;
    this.notice = "";
    // After an accepted guess a second Enter finds an empty row; after a refusal it would resend.
    const held = this.#held.splice(0).filter(({ key }) => result.ok || key !== "Enter");
    if (result.ok) this.sheet.accepted(move.command);
    for (const input of held) this.take(input);
    if (!result.ok && this.canPlay) this.refuse(result.message ?? "That did not go through. Try again.");
    this.#draw();
  }

  /** @param {string} message */
  refuse(message) {
    this.notice = message;
    this.announce(message);
  }
}

/**
 * @template Row, State
 * @param {HTMLElement} element
 * @param {Page} page
 * @param {Game<Row, State>} game
 * @returns {Board}
 */
export function mountBoard(element, page, game) {
  const root = document.createElement("div");
  root.className = "game-board";
  root.tabIndex = -1;
  element.append(root);
  const listening = new AbortController();
  /** @type {BoardTable<Row, State>} */
  let table;
  let showing = "";

  function draw() {
    render(keyed(showing, table.sheet.template()), root);
    table.sheet.rendered?.(root);
  }

  listenToKeyboard(
    root,
    {
      wants: (key) => table?.canPlay && game.keys.test(key),
      press: (key) => table.press(key),
      paste(text) {
        table?.take({ text });
        return table?.canPlay;
      },
    },
    listening.signal,
  );

  return {
    update(shown) {
      const { card, view } = shown;
      const next = JSON.stringify([card.id, view.round, view.setup.mode, view.setup.options]);
      const isNew = next !== showing;
      if (isNew) {
        if (table) table.canPlay = false;
        table = new BoardTable(shown, game, page, draw);
        showing = next;
      }
      table.update(shown);
      if (isNew) table.resume();
      draw();
    },
    destroy() {
      if (table) table.canPlay = false;
      listening.abort();
      root.remove();
    },
  };
}
