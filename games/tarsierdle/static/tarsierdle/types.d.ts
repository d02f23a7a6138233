// The structs of wire.d.ts as any viewer has them, with the boards known by name.

import type { WordContext } from "./face.js";
import type { BOARDS } from "./constants.js";
import type { FullBoard, MaskedBoard, MaskedRow, Row, State } from "./wire.js";

export type BoardName = keyof typeof BOARDS;
export type TarsierdleRow = MaskedRow & Partial<Row> & { board: BoardName };
export type WordBoard = MaskedBoard & Partial<FullBoard>;

export interface TarsierdleState extends State {
  boards: Record<BoardName, WordBoard>;
}

/** What is laid over a board. */
export interface Overlay {
  /** The marks still to be traced, from the next row down. */
  traced: string[];
  /** The marks that the typed letters would get. */
  preview: string;
  /** The row and column of each tile that is out of shape. */
  wrong: number[][];
}

/** What the aids know of the typing, and may do to it. */
export interface Desk {
  context: WordContext;
  readonly active: BoardName;
  readonly draft: string;
  play(word: string): void;
}

/** Help with drawing, which a page loads only when it is wanted. */
export interface Aids {
  overlay(name: BoardName): Overlay;
  press(key: string): void;
  /** Takes the status bar's place. */
  bar?(): unknown;
  /** What a screen reader should say now, unless it has just said it. */
  speech(): string;
  cardChanged(before: WordContext["card"]): void;
}
