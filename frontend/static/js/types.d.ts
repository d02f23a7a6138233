// The wire format of docs/api.md, and what a game's board module exports.

export type PlayerId = string;
export type Phase = "lobby" | "countdown" | "racing" | "over";

export interface Setup {
  game: string;
  mode: string;
  puzzle: "daily" | "fresh" | "archive" | "custom" | "challenge";
  options: Record<string, number>;
  time_limit: number | null;
  ranking: "time" | "guesses";
  standing: boolean;
  day: string | null;
  author: PlayerId | null;
}

export interface Moment {
  kind: "board" | "solved" | "drawn";
  at: number;
}

/** Only a game's own board module knows what its rows and state hold. */
export interface Card<Row = any, State = any> {
  id: PlayerId;
  name: string;
  status: "waiting" | "playing" | "won" | "lost";
  ending: "solved" | "drawn" | "exhausted" | "resigned" | "unfinished" | null;
  /** Shared by equals, and null until it means something. */
  place: number | null;
  rows: Row[];
  state: State | null;
  guesses: number;
  started_at: number | null;
  elapsed: number | null;
  racing: boolean;
  seated: boolean;
  early: boolean;
  ghost: boolean;
  moments: Moment[];
  score: number;
  points: number;
}

export interface Room {
  name: string;
  code: string | null;
  watch: string | null;
  creator: PlayerId;
  owner: PlayerId;
  solo: boolean;
  locked: boolean;
  listed: boolean;
  open_boards: boolean;
  standing: boolean;
  bans: number;
}

export interface You {
  id: PlayerId;
  seated: boolean;
  share: string | null;
  unfinished: boolean;
  may_call_last: boolean;
}

export interface View {
  round: number;
  phase: Phase;
  host: PlayerId | null;
  players: Card[];
  standings: PlayerId[];
  room: Room;
  setup: Setup;
  starts_at: number | null;
  ends_at: number | null;
  ended_at: number | null;
  end_reason: "finished" | "time" | "host" | "last_call" | "closed" | null;
  last_call: boolean;
  replay: string | null;
  /** The replay key of the room's previous round. */
  last_round: string | null;
  revealed: boolean;
  answer: string | null;
  you: You | null;
}

export interface Snapshot {
  type: "snapshot";
  view: View;
  now: number;
  online: PlayerId[];
  watching: number;
}

export interface Update {
  type: "update";
  players: Card[];
  standings?: PlayerId[];
  online?: PlayerId[];
  watching?: number;
  reactions?: string[];
}

export interface Result {
  ok: boolean;
  error?: string;
  message?: string;
  now?: number;
}

export type Frame = Snapshot | Update | (Result & { type: "result"; id: string | null });

/** A room as the frames so far describe it. */
export interface Scene {
  view: View;
  online: PlayerId[];
  watching: number;
}

export interface Command {
  type: string;
  [field: string]: unknown;
}

export type Send = (command: Command) => Promise<Result>;

export interface Board {
  update(state: { card: Card; view: View; canPlay: boolean }): void;
  destroy(): void;
}

export interface BoardModule {
  mount(element: HTMLElement, page: { send: Send; announce(text: string): void }): Board;
  mini(card: Card, setup: Setup): unknown;
  /** A wide, low summary, from a game whose `mini` is unreadable in a phone's strip of rivals. */
  glance?(card: Card): unknown;
  describe(row: any, setup: Setup): string;
  answer(text: string, setup: Setup): unknown;
}

/** A game as `frontend.pages.catalogue` describes it. */
export interface Game {
  name: string;
  title: string;
  example: string;
  picture: string;
  feats: { name: string; news: string; wins: boolean; label: string; result: string; headline: string; linger: number }[];
  modes: { name: string; title: string; summary: string; shows_answer: boolean }[];
  options: { name: string; label: string; choices: number[]; default: number }[];
}
