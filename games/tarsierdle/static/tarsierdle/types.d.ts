// The structs of wire.d.ts as any viewer has them, with the boards known by name.

import type { BOARDS } from "./constants.js";
import type { FullBoard, MaskedBoard, MaskedRow, Row, State } from "./wire.js";

export type BoardName = keyof typeof BOARDS;
export type TarsierdleRow = MaskedRow & Partial<Row> & { board: BoardName };
export type WordBoard = MaskedBoard & Partial<FullBoard>;

export interface TarsierdleState extends State {
  boards: Record<BoardName, WordBoard>;
}
