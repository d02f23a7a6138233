export type Point = number[];

export interface EuclidleRow {
  guess?: Point;
  hints: string[];
  distance?: string;
  distance_hint: string;
}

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
