/** @import { BoardName } from "./types.js" */
/** @import { WordContext } from "./face.js" */
/** @import { Guide, Tracing } from "./wire.js" */
import { redrawDialogs } from "/static/js/dialog.js";
import { linkStyles } from "/static/js/games/common/styles.js";
import { rowsOn } from "./boards.js";
import { saveChoice } from "./choice.js";
import { BOARDS } from "./constants.js";

linkStyles("tarsierdle/tracing.css");

const RETRY_MS = 3000;

/** The server's guide to a game, and the face in it that the player follows. */
export class TracingPaper {
  /** @type {Guide | null} */
  guide = null;
  kind = "";
  /** The last request for the guide went unanswered. */
  unreachable = false;
  #asked = 0;
  #context;
  #onGuide;

  /**
   * @param {WordContext} context
   * @param {(guide: Guide) => void} onGuide
   */
  constructor(context, onGuide) {
    this.#context = context;
    this.#onGuide = onGuide;
  }

  get face() {
    return this.guide?.faces.find(({ kind }) => kind === this.kind);
  }

  /** @param {string} kind */
  choose(kind) {
    this.kind = kind;
    saveChoice(this.#context.view, kind);
  }

  /** Asks until it is answered. Only the latest request counts. */
  async refresh() {
    const number = ++this.#asked;
    const isWanted = () => number === this.#asked && this.#context.canPlay;
    const guide = /** @type {Guide | null} */ (await this.#context.guide());
    if (!isWanted()) return;
    this.unreachable = !guide;
    if (guide) this.#onGuide((this.guide = guide));
    else setTimeout(() => isWanted() && this.refresh(), RETRY_MS);
    this.#context.redraw();
    redrawDialogs();
  }

  /**
   * The rows that would finish a board as it is in the face, or null if it has gone another way.
   * @param {BoardName} name
   * @param {Tracing} [face]
   */
  rowsToGo(name, face = this.face) {
    const wanted = face?.boards[name];
    if (!wanted) return null;
    const played = rowsOn(this.#context.card, name).map(({ marks }) => marks);
    const room = BOARDS[name].height - played.length;
    for (let done = Math.min(played.length, wanted.length); done >= wanted.length - room && done >= 0; done--) {
      if (played.slice(played.length - done).every((marks, row) => marks === wanted[row])) return wanted.slice(done);
    }
    return null;
  }
}
