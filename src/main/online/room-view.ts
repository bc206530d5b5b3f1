/** A room as its screens show it. */

import type { GameId } from "../../games/registry.ts";
import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { Choice, Playback, Role } from "../../shared/online/room-messages.ts";
import type { Tally } from "../../shared/tally.ts";
import type { Cause } from "../failure.ts";
import type { LinkRefusal } from "./link.ts";

/** "other-build": this device and the host run different versions of the arcade. */
export type RoomRefusal = LinkRefusal | "locked" | "removed" | "other-build";

export type Entry =
  /** Has not reached the relay yet. */
  | { name: "connecting"; hasFailed: boolean }
  /** In the relay's room, where the host has not answered yet. */
  | { name: "waiting" }
  | { name: "admitted" }
  | { name: "refused"; reason: RoomRefusal };

/** "away" is a tab in the background, and "lost" a device that is not being heard. */
export type Connection = "good" | "fair" | "poor" | "away" | "lost";

export interface MemberView {
  id: string;
  /** Its first player's nickname, which may be empty. */
  name: string;
  role: Role;
  seats: number[];
  isSelf: boolean;
  isHost: boolean;
  connection: Connection;
  /** Milliseconds from it to the relay and back. */
  roundTrip: number | null;
  /** Whether it could start the next round now. */
  hasLoaded: boolean;
}

export type SeatView =
  { kind: "empty" | "computer" } | { kind: "person"; name: string; member: MemberView };

export interface RoomView {
  code: string;
  entry: Entry;
  /** False while this device reconnects. */
  isConnected: boolean;
  isHost: boolean;
  /** The rest is empty until this device is admitted. */
  members: MemberView[];
  seats: SeatView[];
  /** The first member who is here, wants to play, and has no seat. */
  nextInLine: MemberView | null;
  isLocked: boolean;
  /** How many at this device want to play. */
  people: number;
  tally: Tally;
  /** The id of the latest round that it counts. */
  talliedRound: string | null;
  choice: (Choice & { game: GameId }) | null;
  /** The round that Start would begin, once this device has it. */
  next: RoundConfig | null;
  /** On the host: why the chosen round cannot be set up. */
  planFailure: Cause | null;
  /** Every seat is taken, and every seated device that is here has loaded. */
  canStart: boolean;
  /** On the host: the round starts as soon as it can. */
  isStarting: boolean;
  /** The id of the round that is being played, or whose result is showing. */
  roundId: string | null;
  /** Percent: the slowest setting among the players. */
  gameSpeed: number;
  playback: Playback;
  /** A device with another version of the arcade is trying to join. */
  isOtherBuildWaiting: boolean;
}
