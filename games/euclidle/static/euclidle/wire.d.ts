// Written by `npm run generate` from games.euclidle.browser. Do not edit.
export type Wire = Row | MaskedRow | Review | TooLarge;

export interface Row {
  guess: number[];
  hints: ("closer" | "exact" | "far" | "farther" | "near" | "passed" | "still")[];
  distance?: string;
  distance_hint: "closer" | "exact" | "far" | "farther" | "near" | "passed" | "still";
}
export interface MaskedRow {
  hints: ("closer" | "exact" | "far" | "farther" | "near" | "passed" | "still")[];
  distance_hint: "closer" | "exact" | "far" | "farther" | "near" | "passed" | "still";
}
/**
 * A step per guess, in a space of `total` points: `axes` axes from 0 to `size` − 1.
 */
export interface Review {
  kind: "review";
  axes: number;
  size: number;
  total: number;
  target: number[];
  steps: Step[];
}
/**
 * One guess, with the number of points possible `before` it and their `count` after it.
 *
 * `points` lists those left: all, or a scattered 1,000 that include the target.
 * After the winning guess only the target is left.
 */
export interface Step {
  guess: number[];
  before: number;
  count: number;
  points: number[][];
  better: Better | null;
}
/**
 * A guess that does better on average, and would have done so in this game too.
 *
 * `count` is the points that it would have left; `wins` says that it is the target.
 */
export interface Better {
  guess: number[];
  count: number;
  wins: boolean;
}
/**
 * No review: the space has `total` points, and the coach takes up to `limit`.
 */
export interface TooLarge {
  kind: "too_large";
  total: number;
  limit: number;
}
