/** The bots of one match, as their host sees them: one more source of action lists. */

import type { ActionList } from "../../../../shared/actions.ts";
import type { ArenaSetup } from "../setup.ts";
import type { Advice } from "./advice.ts";

export interface Casting {
  setup: ArenaSetup;
  seed: number;
  /** One for each bot. Bot N drives tank `setup.players + N`. */
  sources: readonly string[];
  /** Whether turns carry `fields`. It never changes what a bot does. */
  isDebugging: boolean;
}

export interface BotError {
  /**
   * "thrown" and "syntax" have the engine's or the bot's own words as their message. "idle" says
   * once that a bot gives no order. It is no failure, since a bot may mean to stand still.
   */
  cause: "thrown" | "syntax" | "budget" | "memory" | "stack" | "hang" | "size" | "idle";
  message: string;
  /** In the bot's source, from 1. */
  line?: number;
  /** The likely cause, where the source shows it. */
  advice?: Advice;
}

/** What one bot did in one tick. */
export interface Turn {
  /** Holds "disqualify" on the tick that ends the bot, and `error` then says why. */
  actions: ActionList;
  logs: readonly string[];
  /** Set if it printed more than the limits allow, and the rest was dropped. */
  isLogCut?: true;
  error?: BotError;
  /** The bot's own fields on `this`, and its enemy, after its turn, each as brief text. */
  fields?: Readonly<Record<string, string>>;
}

export interface Troupe {
  /**
   * Runs the next tick, given the entities of the snapshot before it, and gives a turn for each
   * bot. A bot that hangs is no failure: this rejects only if the sandbox itself cannot run.
   */
  play(entities: Int32Array): Promise<Turn[]>;
  /** In a browser, a `play` in flight is then never answered. */
  close(): void;
}
