import type { ActionList } from "../../../../shared/actions.ts";
import type { ArenaSetup } from "../setup.ts";
import type { Advice } from "./advice.ts";

export interface BotsConfig {
  setup: ArenaSetup;
  seed: number;
  /** One for each bot. Bot N drives tank `setup.players + N`. */
  sources: readonly string[];
  /** Whether turns carry `fields`. It never changes what a bot does. */
  isDebugging: boolean;
}

export interface BotError {
  /**
   * "thrown" and "syntax" carry QuickJS's or the bot's own message. "idle" is only a warning, given
   * once, that a bot takes no action.
   */
  cause: "thrown" | "syntax" | "budget" | "memory" | "stack" | "hang" | "size" | "idle";
  message: string;
  /** In the bot's source, from 1. */
  line?: number;
  /** The likely cause, where the source shows it. */
  advice?: Advice;
}

export interface Turn {
  /** Holds "disqualify" on the tick that ends the bot, and `error` then says why. */
  actions: ActionList;
  logs: readonly string[];
  /** Set if it printed more than the limits allow, and the rest was dropped. */
  isLogCut?: true;
  error?: BotError;
  /** The bot's own fields on `this` and its enemy after its turn, formatted for the debugger. */
  fields?: Readonly<Record<string, string>>;
}

/** Indexed by tick, then by bot. */
export type TurnHistory = readonly (readonly Turn[])[];

export interface BotRunner {
  /**
   * Runs one tick on the previous snapshot's entities, and returns each bot's turn. A hung bot is
   * disqualified; this rejects only if the sandbox itself cannot run.
   */
  play(entities: Int32Array): Promise<Turn[]>;
  /** In a browser, a pending `play` is never settled. */
  close(): void;
}
