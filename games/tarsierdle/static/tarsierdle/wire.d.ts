// Written by `npm run generate` from games.tarsierdle.browser. Do not edit.
export type Wire = Row | MaskedRow | State | FullBoard | Review;

export interface Row {
  board: string;
  guess: string;
  marks: string;
}
export interface MaskedRow {
  board: string;
  marks: string;
}
/**
 * `can_draw` says that the marks fit a face; in `draw`, clearing a board can restore it.
 */
export interface State {
  boards: {
    [k: string]: MaskedBoard;
  };
  can_solve: boolean;
  can_draw: boolean;
  guesses_left: number;
}
export interface MaskedBoard {
  status: "full" | "open" | "solved";
  shapes: ("diamond" | "rectangle" | "smile")[];
}
export interface FullBoard {
  status: "full" | "open" | "solved";
  shapes: ("diamond" | "rectangle" | "smile")[];
  keys: Keys;
  word?: string;
}
/**
 * The letters tried, each under its best mark.
 */
export interface Keys {
  C: string;
  P: string;
  ".": string;
}
/**
 * `boards` has the keys `left`, `right` and `smile`.
 */
export interface Review {
  kind: "review";
  boards: {
    [k: string]: BoardReview;
  };
}
/**
 * A board's guesses, among `total` possible answers: the everyday words and its own.
 *
 * `steps` is empty in `draw`, where the answer was in view. `sketch` holds words that would
 * have drawn this part of the face, and their marks; it is null if no face can be drawn.
 */
export interface BoardReview {
  answer: string;
  total: number;
  steps: Step[];
  sketch: Sketch | null;
}
/**
 * One guess, with the number of words possible `before` it and their `count` after it.
 *
 * `words` lists up to 12 of those left, alphabetically, and the answer is always one.
 */
export interface Step {
  guess: string;
  marks: string;
  before: number;
  count: number;
  words: string[];
}
/**
 * Words that draw a shape, from the top row down, and the marks that each gets.
 */
export interface Sketch {
  shape: "diamond" | "rectangle" | "smile";
  words: string[];
  marks: string[];
}
