import type { MatchInfo, View } from "../wire.js";

/** The part of a view that a match's tables are drawn from. */
export type MatchView = Pick<View, "teams" | "you"> & { match: MatchInfo };
