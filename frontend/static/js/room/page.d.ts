import type { Connection } from "../race/connection.js";
import type { Outbox } from "../race/outbox.js";
import type { BoardModule, Card, Command, Game, PlayerId, View } from "../types.js";

/** What `frontend.pages.room` writes into the page. */
export interface Start {
  view: View;
  now: number;
  code: string;
  site: string;
  player: { name: string; named: boolean } | null;
  catalogue: Game[];
  today: { day: string; ends_at: number; finished: { game: string; mode: string }[] };
}

/** All that a screen of the room is drawn from. */
export interface Page {
  start: Start;
  view: View;
  me: Card;
  /** The previous round's final view, between rounds. */
  last?: View | null;
  /** The room as it is now, while `view` is a result that the player has not moved on from. */
  next?: View;
  online: PlayerId[];
  watching: number;
  game: BoardModule;
  connection: Connection;
  outbox: Outbox;
  followed: PlayerId | null;
  follow(id: PlayerId): void;
  /** Send a command, show its refusal if there is one, and say whether it was accepted. */
  act(command: Command): Promise<boolean>;
  /** The page as it is now, for dialogs that stay open while the room changes. */
  latest(): Page;
  redraw(): void;
}
