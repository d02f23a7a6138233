import type { MaskedRow, Row } from "./wire.js";

export type Point = Row["guess"];

/** As any viewer has it. */
export type EuclidleRow = MaskedRow & Partial<Row>;

export interface SpaceScene {
  axes: number;
  size: number;
  /** The guesses, in order. */
  path: Point[];
  typed?: Point | null;
  target?: Point | null;
  cloud?: Point[];
  suggestion?: Point | null;
}
