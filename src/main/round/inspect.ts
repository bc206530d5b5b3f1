/** `window.arcade`: read-only views of the round and the room, for tests and bug reports. */

import type { ActionList } from "../../shared/actions.ts";
import type { Outcome } from "../../shared/round.ts";
import type { SessionRunner } from "./session-runner.ts";

export interface Inspection {
  game: string;
  tick: number;
  status: "playing" | "paused" | Outcome;
  actions: readonly ActionList[];
  state: unknown;
}

export interface RoomInspection {
  code: string;
  members: { name: string; seats: number[]; connected: boolean }[];
  confirmedTick: number;
  rollbacks: number;
  stalledTicks: number;
}

declare global {
  interface Window {
    arcade: { inspect(): Promise<Inspection | null>; room(): Promise<RoomInspection | null> };
  }
}

/** Set while a room is open, so that none of its code is in the first download. */
export const roomInspector: { read?(): RoomInspection | null } = {};

export async function room(): Promise<RoomInspection | null> {
  return roomInspector.read?.() ?? null;
}

let subject: { runner: SessionRunner; isPlaying(): boolean } | null = null;

export function setInspected(
  runner: SessionRunner,
  isPlaying: () => boolean,
  signal: AbortSignal,
): void {
  subject = { runner, isPlaying };
  signal.addEventListener("abort", () => {
    if (subject?.runner === runner) subject = null;
  });
}

export async function inspect(): Promise<Inspection | null> {
  if (!subject) return null;
  const { runner, isPlaying } = subject;
  // Fall back to the last frame: bug reports matter most when the worker has failed.
  const lastSeen = { tick: runner.frame.value.tick, actions: [], state: null };
  const { tick, actions, state } = await runner.inspect().catch(() => lastSeen);
  const status = runner.frame.value.result?.outcome ?? (isPlaying() ? "playing" : "paused");
  // Pausing releases all input.
  const held = status === "playing" ? actions : actions.map(() => []);
  return { game: runner.game, tick, status, actions: held, state };
}
