/** What a room needs from the device that it runs on. */

import type { RoundConfig } from "../../shared/formats/replay.ts";
import type { Presence, Role, RoomState } from "../../shared/online/room-messages.ts";
import type { Draft, Plan, Prepared } from "./next-round.ts";

/** What lets a device return to a room after a reload. */
export interface RoomMemory {
  code: string;
  self: string;
  role: Role;
  people: number;
  state: RoomState | null;
  plan?: Plan;
  /** Packed, by round id. */
  configs: Record<string, string>;
}

export interface RoomDevice {
  /** Milliseconds. */
  now(): number;
  profile(): Pick<Presence, "build" | "names" | "input" | "gameSpeed" | "isAway">;
  prepare(draft: Draft): Promise<Prepared>;
  /** Checks a packed config, and downloads its game. */
  load(packed: string): Promise<RoundConfig>;
  /** Null once there is nothing to return to. */
  remember(memory: RoomMemory | null): void;
  onClose(): void;
}
