import type { BoardModule, Game, PlayerId, View } from "../types.js";

/** What `frontend.pages.watch` writes into the page. */
export interface Start {
  layout: "watch" | "screen" | "overlay";
  anonymous: boolean;
  view: View;
  now: number;
  site: string;
  catalogue: Game[];
}

/** One instant of a broadcast, live or replayed. */
export interface Show {
  view: View;
  /** The previous round's final view, between rounds. */
  last?: View | null;
  game: BoardModule;
  catalogue: Game[];
  /** How many are watching live, or null in a replay. */
  watching: number | null;
  followed?: PlayerId;
  follow(id?: PlayerId): void;
}

export interface Invitation {
  code: string;
  link: string;
  qr: string;
}
