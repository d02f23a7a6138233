export type BoardName = "left" | "right" | "smile";

export interface TarsierdleRow {
  board: BoardName;
  guess?: string;
  marks: string;
}

export interface WordBoard {
  status: "open" | "solved" | "full";
  shapes: string[];
  keys?: Record<string, string>;
  word?: string;
}

export interface TarsierdleState {
  boards: Record<BoardName, WordBoard>;
  can_solve: boolean;
  can_draw: boolean;
  guesses_left: number;
}
