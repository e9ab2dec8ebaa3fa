// Generated from crates/server by `ZERNA_WRITE_TYPES=1 cargo test -p zerna-server typescript`.
import type { Line, Message, Side } from "../api/types";

export type Order = {
  game: string;
  start: string | null;
  clock: Clock | null;
  /**
   * The seat of whoever opens the room.
   */
  side: Side;
  token: string;
  name: string;
};

export type Clock = { per: Per; seconds: number };

export type Per = "game" | "move";

export type Said =
  | { say: "hello"; token: string | null }
  | { say: "ping" }
  | { say: "sit"; name: string }
  | { say: "move"; game: number; after: number; move: string }
  | { say: "resign"; game: number }
  | { say: "rematch"; game: number };

export type Told =
  { is: "room"; room: RoomView; you: Side | null } | { is: "refusal"; reason: Message } | { is: "pong" };

export type RoomView = {
  /**
   * A tournament's room has no code, and no rematch.
   */
  code: string | null;
  /**
   * 1, and one more for each rematch.
   */
  game: number;
  line: Line;
  /**
   * South's, then North's; null while it is free.
   */
  seats: [SeatView | null, SeatView | null];
  /**
   * Whether both players have come.
   */
  begun: boolean;
  spectators: number;
  clock: ClockView | null;
  end: End | null;
};

export type SeatView = { name: string; present: boolean; wantsRematch: boolean };

export type ClockView = {
  per: Per;
  seconds: number;
  /**
   * South's and North's time as this is sent.
   */
  leftMs: [number, number];
  /**
   * Whose time runs, once `waitMs` has passed.
   */
  running: Side | null;
  waitMs: number;
};

export type End = {
  /**
   * Null for a draw.
   */
  winner: Side | null;
  by: EndedBy;
};

export type EndedBy = "board" | "resignation" | "time";

export type NetworkState = {
  open: boolean;
  atLaptop: boolean;
  /**
   * The likeliest first. Other devices are not told them.
   */
  addresses: Array<NetworkAddress>;
};

export type NetworkAddress = {
  url: string;
  /**
   * The system's name for the connection, such as `Wi-Fi`.
   */
  interface: string;
};
