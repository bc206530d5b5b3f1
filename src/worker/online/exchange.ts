/** What the host tells an online session, and what it gets back. */

import type { ActionList } from "../../shared/actions.ts";
import type { Replay, RoundConfig, RoundInput } from "../../shared/formats/replay.ts";
import type { Desync } from "./desync-check.ts";
import type { Outgoing } from "./outbox.ts";

export interface OnlineSetup {
  /** The round's id. */
  id: string;
  config: RoundConfig;
  self: string;
  /** For each seat and then each bot: the device that plays it, or null for the computer. */
  owners: readonly (string | null)[];
  vocabulary: readonly string[];
  /** The first `ticks` of `input` are what this device had confirmed before a reload. */
  saved?: { input: RoundInput; ticks: number };
}

export interface OnlineRequest {
  /** Milliseconds. */
  now: number;
  /** How many ticks are due. With none, the call only exchanges packets. */
  ticks: number;
  /** One list for each track. Held actions last until a later call brings others. */
  actions?: readonly ActionList[];
  inbox: readonly { from: string; packet: string }[];
  /** Ticks a second, with the agreed speed. */
  tickRate: number;
  isConnected: boolean;
  isPaused: boolean;
  isAway: boolean;
  /** Devices that are known to have left, or to be in the background. */
  absent: readonly string[];
}

export interface OnlineStatus {
  tick: number;
  confirmedTick: number;
  inputDelay: number;
  /** A multiplier for this device's clock, which keeps it level with the others. */
  pace: number;
  isCatchingUp: boolean;
  isOver: boolean;
  /** Tracks. */
  waitingFor: number[];
  minded: number[];
  rollbacks: number;
  stalledTicks: number;
  desyncs: number;
}

export interface OnlineAnswer {
  outbox: Outgoing[];
  status: OnlineStatus;
}

/** A desync, with this device's round as it stood before it was mended. */
export interface DesyncReport extends Desync {
  replay: Replay;
}
