/** What passes between the bots' worker and its host. One request is in flight at a time. */

import { DISQUALIFY } from "../snapshot.ts";
import type { BotError, Casting, Turn } from "./troupe.ts";

export type Request =
  /** Begins a match, and forgets any other. Absent bots are never run. */
  | { kind: "cast"; casting: Casting; absent: readonly number[] }
  | { kind: "play"; entities: Int32Array; isDebugging: boolean }
  | { kind: "check"; source: string };

export type Reply =
  | { kind: "cast" }
  | { kind: "played"; turns: Turn[] }
  | { kind: "checked"; error?: BotError }
  | { kind: "failed"; message: string };

/** Before it calls a bot, the worker announces that bot's number; and after the last, this. */
export const NOBODY = -1;

export type Answer = Exclude<Reply, { kind: "failed" }> | { kind: "hung"; bot: number };

/** A host's way to its worker. */
export interface Line {
  /**
   * Starts a worker if there is none. After a hang that worker has been ended. It rejects if the
   * worker cannot start, crashes, or is silent with no bot to blame.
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
