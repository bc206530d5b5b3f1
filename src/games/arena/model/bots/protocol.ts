/** Messages between the sandbox's worker and its host. One request is in flight at a time. */

import { DISQUALIFY } from "../snapshot.ts";
import type { BotError, BotsConfig, Turn } from "./bot-runner.ts";

export type Request =
  /** Starts a new match. Skipped bots are never run. */
  | { kind: "load"; botsConfig: BotsConfig; skipped: readonly number[] }
  | { kind: "play"; entities: Int32Array; isDebugging: boolean }
  | { kind: "check"; source: string };

export type Reply =
  | { kind: "load" }
  | { kind: "played"; turns: Turn[] }
  | { kind: "checked"; error?: BotError }
  | { kind: "failed"; message: string };

/** The worker reports each bot's index before running it, and this after the last. */
export const NOBODY = -1;

export type Answer = Exclude<Reply, { kind: "failed" }> | { kind: "hung"; bot: number };

export interface SandboxChannel {
  /**
   * Starts a worker if there is none, and terminates it if a bot hangs. Rejects if the worker
   * cannot start, crashes, or times out while no bot is running.
   */
  ask(request: Request): Promise<Answer>;
  end(): void;
}

export function idleTurn(): Turn {
  return { actions: [], logs: [] };
}

export function disqualification(error: BotError): Turn {
  return { actions: [DISQUALIFY], logs: [], error };
}
